/* The position of everything on the casino table, measured in the cells of a grid. */
#pragma once

#include "model/map/grid.h"
#include "model/tables/casino-snapshot.h"

#include <gdk/gdk.h>

enum {
    RT_PLAN_COLUMNS = 120,
    RT_PLAN_ROWS = 54,
};

extern const GdkRectangle rt_plan_dice;
extern const GdkRectangle rt_plan_recent;
extern const GdkRectangle rt_plan_outlook;

/* The three parts lie within the whole and do not overlap, so no chip covers a name. */
typedef struct {
    GdkRectangle whole;
    GdkRectangle label;
    GdkRectangle chip;   /* for the stake of the player whose bets are being placed */
    GdkRectangle others; /* for the other players' stakes in a match */
} RtSpotPlan;

/* rt_bet_exists() must be true of the bet. */
RtSpotPlan rt_plan_spot(RtBet bet);

/* Returns the place of the marker that shows the point, or that there is none. */
GdkRectangle rt_plan_marker(int point);

/* Returns where a bet's result goes if the spot has a stake again, as a place bet does after a win.
 */
GdkRectangle rt_plan_beside_chip(RtBet bet);

typedef enum {
    RT_SPOT_HIDDEN, /* odds or a come bet's number, which nobody is using */
    RT_SPOT_FAINT,  /* closed to the player whose bets are being placed, and without their chips */
    RT_SPOT_USABLE,
} RtSpotState;

typedef struct {
    RtSpotState of[RT_N_BETS];
} RtSpotStates;

RtSpotStates rt_plan_states(const RtCasinoSnapshot *snapshot);

/* Returns the bet itself or, if that is hidden, the neighbour that has taken over its cells. */
RtBet rt_plan_shown_for(const RtSpotStates *states, RtBet bet);

/* Returns the cells of a spot that shows, with those that it has taken over. */
GdkRectangle rt_plan_extent(const RtSpotStates *states, RtBet bet);

/* Returns the usable spot that an arrow key leads to, or `from` if there is none. `anchor`
 * remembers the exact cell that the keys have reached, so that the opposite arrow leads back. */
RtBet rt_plan_move(const RtSpotStates *states, RtBet from, RtMove move, RtCell *anchor);
