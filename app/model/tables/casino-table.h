/* The casino table's model: the bets, and the rolls that settle them. During a casino match it acts
 * for one of the seats, and otherwise for the current player.
 *
 * Signals:
 *   "rolled"                                       the dice have been thrown
 *   "landed"                                       the result may be shown
 *   "passed"                                       the next player's bets may be shown
 *   "started"                                      a casino match has begun
 *   "taken-down" (const char *name, gint64 dollars)   bets that the balance no longer covered
 *   "changed"                                      for everything else */
#pragma once

#include "model/run/alarm.h"
#include "model/tables/casino-snapshot.h"
#include "model/tables/classic-table.h"

#define RT_TYPE_CASINO_TABLE (rt_casino_table_get_type())
G_DECLARE_FINAL_TYPE(RtCasinoTable, rt_casino_table, RT, CASINO_TABLE, GObject)

typedef struct {
    RtCasinoSnapshot before;
    RtCasinoSnapshot after; /* for the player who rolled, even if it is now another's turn */
} RtCasinoRoll;

/* A roll is settled at once, but it is shown in steps. */
typedef enum {
    RT_CASINO_BETTING,
    RT_CASINO_THROWING,
    RT_CASINO_PASSING, /* in an RtMatch, a player's last roll shows during the next one's turn */
} RtCasinoPhase;

typedef enum {
    RT_BETS_UNDO,
    RT_BETS_CLEAR,
    RT_BETS_REPEAT,
    RT_BETS_FULL_ODDS,
    RT_N_BETS_EDITS
} RtBetsEdit;

/* The table keeps a reference to `classic`, and shares its current player and its dice. */
RtCasinoTable *rt_casino_table_new(RtClassicTable *classic, RtClock clock);
RtClassicTable *rt_casino_table_get_classic(RtCasinoTable *table);
RtCurrentPlayer *rt_casino_table_get_current_player(RtCasinoTable *table);
RtClock rt_casino_table_get_clock(RtCasinoTable *table);
RtTurn rt_casino_table_get_turn(RtCasinoTable *table);

/* Returns what the phase allows to be shown, so no result shows before the dice have landed. */
RtCasinoSnapshot rt_casino_table_get_snapshot(RtCasinoTable *table);

/* Replaces any other match, and chooses the first person's seat. */
void rt_casino_table_start_match(RtCasinoTable *table, const RtCasinoMatch *match);

/* Chooses whose bets are placed. It returns FALSE, and does nothing, if there is no such seat. */
gboolean rt_casino_table_choose_seat(RtCasinoTable *table, int seat);

/* Removes all the bets of any player whose balance does not cover them. The table does this by
 * itself whenever a file changes. */
void rt_casino_table_remove_uncovered_bets(RtCasinoTable *table);

/* Both return the dollars staked. The first stakes an amount that is paid in full, as
 * rt_bets_round_chip() gives it. The second stakes as much of the chip itself as is allowed. */
int rt_casino_table_stake(RtCasinoTable *table, RtBet bet, int chip, GError **error);
int rt_casino_table_stake_exactly(RtCasinoTable *table, RtBet bet, int chip, GError **error);
gboolean rt_casino_table_take_down(RtCasinoTable *table, RtBet bet, GError **error);

/* Whether the edit is allowed and would change the bets. Undo goes back as far as the last roll. */
gboolean rt_casino_table_may_edit(RtCasinoTable *table, RtBetsEdit edit);
void rt_casino_table_edit(RtCasinoTable *table, RtBetsEdit edit);

/* Rolls, settles the bets and saves. Returns FALSE if the turn has a roll blocker. */
gboolean rt_casino_table_roll(RtCasinoTable *table);

/* The latest roll, owned by the table. */
const RtCasinoRoll *rt_casino_table_get_roll(RtCasinoTable *table);
RtCasinoPhase rt_casino_table_get_phase(RtCasinoTable *table);

/* Ends the phase early: the dice land, or the next player's turn begins. Call it before acting on a
 * press. If it returns FALSE, ignore the press, which was meant for the previous player. */
gboolean rt_casino_table_skip_ahead(RtCasinoTable *table);
