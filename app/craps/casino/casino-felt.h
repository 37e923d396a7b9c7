/* The casino table's felt: its spots, with the chips and the dice that lie on it.
 *
 * Signals:
 *   "chosen", "dismissed"   the current spot has been clicked, with the first or the second button
 *   "pointed"               another spot is under the mouse, or has become the current one
 *   "landed"                thrown dice have come to rest */
#pragma once

#include "model/map/grid.h"
#include "model/run/alarm.h"
#include "model/tables/turn.h"

#include <gtk/gtk.h>

#define RT_TYPE_CASINO_FELT (rt_casino_felt_get_type())
G_DECLARE_FINAL_TYPE(RtCasinoFelt, rt_casino_felt, RT, CASINO_FELT, GtkFixed)

/* With `beckon`, it points to the pass line. */
void rt_casino_felt_show(RtCasinoFelt *felt, const RtTurn *turn, gboolean beckon);

/* Tumbles the dice. The felt is not told what they will come to. */
void rt_casino_felt_throw(RtCasinoFelt *felt, RtClock clock);

/* Shows the dice and what each bet won or lost, and sends come bets to their numbers. */
void rt_casino_felt_settle(RtCasinoFelt *felt, const RtSettlement *settlement, RtClock clock);
void rt_casino_felt_sweep(RtCasinoFelt *felt);

/* The current spot is the one with the keys. */
RtBet rt_casino_felt_get_current(RtCasinoFelt *felt);
GtkWidget *rt_casino_felt_get_default_focus(RtCasinoFelt *felt);
void rt_casino_felt_go_to(RtCasinoFelt *felt, RtBet bet);
void rt_casino_felt_move(RtCasinoFelt *felt, RtMove move);

/* The spot that the mouse or the keys came to last. */
RtBet rt_casino_felt_get_pointed(RtCasinoFelt *felt);
