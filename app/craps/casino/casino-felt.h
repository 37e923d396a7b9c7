/* The casino table's felt: a spot for each bet, with the chips and the dice.
 *
 * Signals:
 *   "chosen", "dismissed"   the current spot was left-clicked, or right-clicked
 *   "chosen-exactly"        it was left-clicked with Shift held
 *   "pointed"               another spot is under the mouse, or has become the current one
 *   "landed"                the dice animation has ended */
#pragma once

#include "model/map/grid.h"
#include "model/run/alarm.h"
#include "model/tables/casino-snapshot.h"

#include <gtk/gtk.h>

#define RT_TYPE_CASINO_FELT (rt_casino_felt_get_type())
G_DECLARE_FINAL_TYPE(RtCasinoFelt, rt_casino_felt, RT, CASINO_FELT, GtkFixed)

void rt_casino_felt_show(RtCasinoFelt *felt, const RtCasinoSnapshot *snapshot);

/* The first sets the dice tumbling. The second stops them, and moves come bets to their numbers. */
void rt_casino_felt_throw(RtCasinoFelt *felt, RtClock clock);
void rt_casino_felt_land(RtCasinoFelt *felt, RtClock clock);

/* The current spot is the one that the keyboard acts on. */
RtBet rt_casino_felt_get_current(RtCasinoFelt *felt);
GtkWidget *rt_casino_felt_get_default_focus(RtCasinoFelt *felt);
void rt_casino_felt_go_to(RtCasinoFelt *felt, RtBet wanted);
void rt_casino_felt_move(RtCasinoFelt *felt, RtMove move);

/* The spot that the mouse or the keyboard reached last. */
RtBet rt_casino_felt_get_pointed(RtCasinoFelt *felt);
