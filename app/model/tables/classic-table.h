/* The classic craps table's model: the current player's game.
 *
 * Signals: "rolled" (const RtTableSnapshot *before, const RtTableSnapshot *after), so that a view
 * can delay showing the result, and "changed" for everything else. */
#pragma once

#include "model/tables/turn.h"

#define RT_TYPE_CLASSIC_TABLE (rt_classic_table_get_type())
G_DECLARE_FINAL_TYPE(RtClassicTable, rt_classic_table, RT, CLASSIC_TABLE, GObject)

/* A copy of everything that the craps panel shows at one moment. */
typedef struct {
    RtTurn turn;
    RtGame game;                /* the game in progress, or the one that just ended */
    RtOutcome outcome;          /* of that game */
    char shooter[RT_NAME_SIZE]; /* who played it, if it ended during a match; else empty */
    RtTopFive top[RT_N_RANKINGS];
} RtTableSnapshot;

/* The table takes ownership of `randomness`, and keeps a reference to `current`. */
RtClassicTable *rt_classic_table_new(RtCurrentPlayer *current, GRand *randomness);
RtCurrentPlayer *rt_classic_table_get_current_player(RtClassicTable *table);

/* Draws two dice from the table's random numbers, for the casino table. */
RtDice rt_classic_table_throw_dice(RtClassicTable *table);

RtTableSnapshot rt_classic_table_get_snapshot(RtClassicTable *table);

/* Rolls, pays and saves. Returns FALSE if the turn has a roll blocker. */
gboolean rt_classic_table_roll(RtClassicTable *table);

/* Clears a finished game from the table. A game in progress stays. */
void rt_classic_table_stop(RtClassicTable *table);
