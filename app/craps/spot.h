/* One spot of the casino table's layout, as it is printed on the felt. The felt draws the chips. */
#pragma once

#include "model/craps/bet.h"

#include <gtk/gtk.h>

#define RT_TYPE_SPOT (rt_spot_get_type())
G_DECLARE_FINAL_TYPE(RtSpot, rt_spot, RT, SPOT, GtkButton)

RtSpot *rt_spot_new(RtBet bet);
RtBet rt_spot_get_bet(RtSpot *spot);

/* `closed` says why nothing can be staked on it now, or is NULL. */
void rt_spot_show(RtSpot *spot, int stake, int point, const char *closed);

/* Where its chips lie, as a share of its width. */
double rt_spot_get_chip_place(RtSpot *spot);
