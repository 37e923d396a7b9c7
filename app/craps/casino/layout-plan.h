/* Where everything lies on the casino table, in the cells of a grid. */
#pragma once

#include "model/craps/bet.h"
#include "model/map/grid.h"

#include <gdk/gdk.h>

enum {
    RT_PLAN_COLUMNS = 59,
    RT_PLAN_ROWS = 30,
};

extern const GdkRectangle rt_plan_dice;
extern const GdkRectangle rt_plan_marker; /* while there is no point */
extern const GdkRectangle rt_plan_outlook;

/* The bet must exist. */
GdkRectangle rt_plan_spot(RtBet bet);

/* The spot that an arrow key leads to; at the table's edge, the same one. `anchor` is the cell of
 * the spot that the keys have reached, so that the opposite arrow leads back. */
RtBet rt_plan_move(RtBet from, RtMove move, RtCell *anchor);

/* Whether its spot is one of the four narrow ones, which show the dice of the sum that wins. */
gboolean rt_plan_shows_one_sum(RtBet bet);
