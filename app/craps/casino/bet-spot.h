/* One spot of the casino table's layout, as it is printed on the felt. The felt draws the chips. */
#pragma once

#include "model/craps/bet.h"

#include <gtk/gtk.h>

#define RT_TYPE_BET_SPOT (rt_bet_spot_get_type())
G_DECLARE_FINAL_TYPE(RtBetSpot, rt_bet_spot, RT, BET_SPOT, GtkButton)

RtBetSpot *rt_bet_spot_new(RtBet bet);
RtBet rt_bet_spot_get_bet(RtBetSpot *spot);

/* `closed` says why nothing can be staked on it now, or is NULL. */
void rt_bet_spot_show(RtBetSpot *spot, int stake, int point, const char *closed);

/* Where its chips lie, as a share of its width. */
double rt_bet_spot_get_chip_place(RtBetSpot *spot);
