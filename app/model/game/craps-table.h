/* The craps table: who sits at it, and the game in front of them.
 *
 * Signals: "rolled" (const RtScene *before, const RtScene *after), so that a view can show the
 * result late, and "changed" for everything else. */
#pragma once

#include "model/game/undo-list.h"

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

/* The store must outlive the table, which takes `randomness`. */
RtCrapsTable *rt_craps_table_new(RtStore *store, GRand *randomness);
RtStore *rt_craps_table_get_store(RtCrapsTable *table);
RtUndoList *rt_craps_table_get_undo_list(RtCrapsTable *table);

RtScene rt_craps_table_get_scene(RtCrapsTable *table);
void rt_craps_table_seat(RtCrapsTable *table, const char *name);

/* Renames a player, who keeps the seat if it is theirs. */
gboolean rt_craps_table_rename(RtCrapsTable *table, const char *name, const char *new_name,
                               GError **error);

/* Rolls, books and saves. FALSE if nobody who may roll is seated. */
gboolean rt_craps_table_roll(RtCrapsTable *table);

/* Takes a game that has ended off the table. */
void rt_craps_table_stop(RtCrapsTable *table);
