/* A spot: the button for one bet on the casino felt. The felt draws the chips on top of it. */
#pragma once

#include "craps/casino/layout-plan.h"

#include <gtk/gtk.h>

#define RT_TYPE_BET_SPOT (rt_bet_spot_get_type())
G_DECLARE_FINAL_TYPE(RtBetSpot, rt_bet_spot, RT, BET_SPOT, GtkButton)

RtBetSpot *rt_bet_spot_new(RtBet bet);
RtBet rt_bet_spot_get_bet(RtBetSpot *spot);

void rt_bet_spot_show(RtBetSpot *spot, const RtCasinoSnapshot *snapshot, RtSpotState state);

/* Sets where the spot draws its name and payout, in pixels from its own corner. */
void rt_bet_spot_place_label(RtBetSpot *spot, GdkRectangle label);
