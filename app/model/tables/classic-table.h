/* The classic craps table: the game in front of whoever has the seat.
 *
 * Signals: "rolled" (const RtTableSnapshot *before, const RtTableSnapshot *after), so that a view
 * can show the result late, and "changed" for everything else. */
#pragma once

#include "model/tables/turn.h"

#define RT_TYPE_CLASSIC_TABLE (rt_classic_table_get_type())
G_DECLARE_FINAL_TYPE(RtClassicTable, rt_classic_table, RT, CLASSIC_TABLE, GObject)

/* All that the panel shows at one moment. */
typedef struct {
    RtTurn turn;
    RtGame game;                /* standing, or just ended */
    RtOutcome outcome;          /* of that game */
    char shooter[RT_NAME_SIZE]; /* whose game it was, if it ended in a match; else empty */
    RtTopFive top[RT_N_RANKINGS];
} RtTableSnapshot;

/* The table takes `randomness`. */
RtClassicTable *rt_classic_table_new(RtCurrentPlayer *current, GRand *randomness);
RtCurrentPlayer *rt_classic_table_get_current_player(RtClassicTable *table);

/* The next of its dice, for the casino table. */
RtDice rt_classic_table_throw_dice(RtClassicTable *table);

RtTableSnapshot rt_classic_table_get_snapshot(RtClassicTable *table);

/* Rolls, books and saves. FALSE if nobody who may roll is seated. */
gboolean rt_classic_table_roll(RtClassicTable *table);

/* Takes a game that has ended off the table. */
void rt_classic_table_stop(RtClassicTable *table);
