/* The classic craps table: the game in front of whoever has the seat.
 *
 * Signals: "rolled" (const RtScene *before, const RtScene *after), so that a view can show the
 * result late, and "changed" for everything else. */
#pragma once

#include "model/tables/turn.h"

#define RT_TYPE_CRAPS_TABLE (rt_craps_table_get_type())
G_DECLARE_FINAL_TYPE(RtCrapsTable, rt_craps_table, RT, CRAPS_TABLE, GObject)

/* All that the panel shows at one moment. */
typedef struct {
    RtTurn turn;
    RtGame game;                /* standing, or just ended */
    RtOutcome outcome;          /* of that game */
    char shooter[RT_NAME_SIZE]; /* whose game it was, if it ended in a match; else empty */
    RtTopFive top[RT_N_RANKINGS];
} RtScene;

/* The table takes `randomness`. */
RtCrapsTable *rt_craps_table_new(RtSeat *seat, GRand *randomness);
RtSeat *rt_craps_table_get_seat(RtCrapsTable *table);

/* The next of its dice, for the casino table. */
RtDice rt_craps_table_lend_dice(RtCrapsTable *table);

RtScene rt_craps_table_get_scene(RtCrapsTable *table);

/* Rolls, books and saves. FALSE if nobody who may roll is seated. */
gboolean rt_craps_table_roll(RtCrapsTable *table);

/* Takes a game that has ended off the table. */
void rt_craps_table_stop(RtCrapsTable *table);
