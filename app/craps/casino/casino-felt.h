/* The casino table's felt: a spot for each bet, with the chips and the dice.
 *
 * Signals:
 *   "chosen", "dismissed"   the current spot was left-clicked, or right-clicked
 *   "pointed"               another spot is under the mouse, or has become the current one
 *   "landed"                the dice animation has ended */
#pragma once

#include "model/map/grid.h"
#include "model/run/alarm.h"
#include "model/tables/turn.h"

#include <gtk/gtk.h>

#define RT_TYPE_CASINO_FELT (rt_casino_felt_get_type())
G_DECLARE_FINAL_TYPE(RtCasinoFelt, rt_casino_felt, RT, CASINO_FELT, GtkFixed)

/* With `start_hint`, a "Start here" tag points to the pass line. */
void rt_casino_felt_show(RtCasinoFelt *felt, const RtTurn *turn, gboolean start_hint);

/* Animates the dice. The felt does not know the result yet. */
void rt_casino_felt_throw(RtCasinoFelt *felt, RtClock clock);

/* Shows the dice and each bet's result, and moves come bets to their numbers. */
void rt_casino_felt_settle(RtCasinoFelt *felt, const RtSettlement *settlement, RtClock clock);

void rt_casino_felt_clear_results(RtCasinoFelt *felt);

/* The current spot is the one that the keyboard acts on. */
RtBet rt_casino_felt_get_current(RtCasinoFelt *felt);
GtkWidget *rt_casino_felt_get_default_focus(RtCasinoFelt *felt);
void rt_casino_felt_go_to(RtCasinoFelt *felt, RtBet bet);
void rt_casino_felt_move(RtCasinoFelt *felt, RtMove move);

/* The spot that the mouse or the keyboard reached last. */
RtBet rt_casino_felt_get_pointed(RtCasinoFelt *felt);
