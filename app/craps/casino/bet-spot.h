/* A spot: the button for one bet on the casino felt. The felt draws the chips on top of it. */
#pragma once

#include "model/craps/bet.h"

#include <gtk/gtk.h>

#define RT_TYPE_BET_SPOT (rt_bet_spot_get_type())
G_DECLARE_FINAL_TYPE(RtBetSpot, rt_bet_spot, RT, BET_SPOT, GtkButton)

RtBetSpot *rt_bet_spot_new(RtBet bet);
RtBet rt_bet_spot_get_bet(RtBetSpot *spot);

/* `closed` is the reason why nothing can be staked on the spot now, or NULL if it is open. */
void rt_bet_spot_show(RtBetSpot *spot, int stake, int point, const char *closed);

/* The horizontal position of the spot's chips, as a fraction of its width. */
double rt_bet_spot_get_chip_place(RtBetSpot *spot);
