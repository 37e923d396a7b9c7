/* The position of everything on the casino table, measured in the cells of a grid. */
#pragma once

#include "model/craps/bet.h"
#include "model/map/grid.h"

#include <gdk/gdk.h>

enum {
    RT_PLAN_COLUMNS = 59,
    RT_PLAN_ROWS = 30,
};

extern const GdkRectangle rt_plan_dice;
extern const GdkRectangle rt_plan_marker; /* the point marker's place while there is no point */
extern const GdkRectangle rt_plan_outlook;

/* rt_bet_exists() must be true of the bet. */
GdkRectangle rt_plan_spot(RtBet bet);

/* Returns the spot that an arrow key leads to, or `from` at the table's edge. `anchor` remembers
 * the exact cell that the keys have reached, so that the opposite arrow leads back. */
RtBet rt_plan_move(RtBet from, RtMove move, RtCell *anchor);

/* Whether the bet is on 2, 3, 11 or 12. Those narrow spots show the winning dice, not a name. */
gboolean rt_plan_shows_one_sum(RtBet bet);
