/* An RtStarTable ranks the players by their stars on a list of maps. It reads the maps on another
 * thread. Stars depend on par, so it then solves, one by one, the maps that have records.
 *
 * Signal: "counted", after the last map. It is never emitted from the functions below. */
#pragma once

#include "model/catalogue/open-map.h"

#define RT_TYPE_STAR_TABLE (rt_star_table_get_type())
G_DECLARE_FINAL_TYPE(RtStarTable, rt_star_table, RT, STAR_TABLE, GObject)

typedef struct {
    char name[RT_NAME_SIZE];
    guint stars;
    guint non_stop;
    guint rank;
} RtStarRow;

/* `entries` is an array of RtMapEntry that must not change, or NULL for the whole catalogue except
 * the daily map. The store must outlive the table. Destroying the table stops the count. */
RtStarTable *rt_star_table_new(const RtStore *store, GPtrArray *entries);

/* Counts these maps too, in place of any that are still waiting. It reads only the entries that no
 * table has read, and solves only the patterns that are new to this one. */
void rt_star_table_add(RtStarTable *table, GPtrArray *entries);

/* Returns the table's own array of RtStarRow, one for each player, sorted by stars and then by
 * non-stop marks. A map that is listed twice counts once. Returns NULL until "counted". */
const GArray *rt_star_table_get_rows(RtStarTable *table);

/* Returns the player's stars, as counted so far, on `entries`, which are among the table's maps. */
guint rt_star_table_count(RtStarTable *table, const GPtrArray *entries, const char *player);
