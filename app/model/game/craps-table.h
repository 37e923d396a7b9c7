/* The craps table: the game in front of whoever has the seat.
 *
 * Signals: "rolled" (const RtScene *before, const RtScene *after), so that a view can show the
 * result late, and "changed" for everything else. */
#pragma once

#include "model/game/seat.h"

#define RT_TYPE_CRAPS_TABLE (rt_craps_table_get_type())
G_DECLARE_FINAL_TYPE(RtCrapsTable, rt_craps_table, RT, CRAPS_TABLE, GObject)

/* All that the panel shows at one moment. */
typedef struct {
    gboolean seated; /* FALSE if the roster is empty or unreadable */
    RtAccount account;
    RtGame game;       /* standing, or just ended */
    RtOutcome outcome; /* of that game */
    RtTopFive top[RT_N_RANKINGS];
} RtScene;

/* The table takes `randomness`. */
RtCrapsTable *rt_craps_table_new(RtSeat *seat, GRand *randomness);
RtSeat *rt_craps_table_get_seat(RtCrapsTable *table);

RtScene rt_craps_table_get_scene(RtCrapsTable *table);
/* Rolls, books and saves. FALSE if nobody who may roll is seated. */
gboolean rt_craps_table_roll(RtCrapsTable *table);

/* Takes a game that has ended off the table. */
void rt_craps_table_stop(RtCrapsTable *table);
