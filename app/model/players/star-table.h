/* An RtStarTable counts everyone's stars on the Home Map, the daily maps and the maps of the
 * catalogue. Maps with the same pattern count once. Every screen gets its totals from the one
 * table.
 *
 * Stars depend on par, so it solves the maps that have records, one by one and each only once.
 * After its start it follows the records and the maps, and keeps its last figures while it counts
 * again.
 *
 * Signal: "counted". It is never emitted from the functions below. */
#pragma once

#include "model/catalogue/map-index.h"
#include "model/catalogue/open-map.h"

#define RT_TYPE_STAR_TABLE (rt_star_table_get_type())
G_DECLARE_FINAL_TYPE(RtStarTable, rt_star_table, RT, STAR_TABLE, GObject)

typedef struct {
    char name[RT_NAME_SIZE];
    guint stars;
    guint non_stop;
    guint rank;
} RtStarRow;

/* The store and the index must outlive the table. It does nothing until it is started. */
RtStarTable *rt_star_table_new(const RtStore *store, RtMapIndex *index);
void rt_star_table_start(RtStarTable *table);

/* Starts the table, and has it look at the maps of these days, even if no player is known to have
 * played them. */
void rt_star_table_add_days(RtStarTable *table, RtDay first, RtDay last);

/* Whether the table has counted since the last change. */
gboolean rt_star_table_is_current(RtStarTable *table);

RtStarRow rt_star_table_get_total(RtStarTable *table, const char *player);

/* Returns a new array of RtStarRow, one for each player, by stars and then by non-stop marks. */
GArray *rt_star_table_new_ranking(RtStarTable *table);

/* Return the player's stars on some of the index's entries, and on a day's map. */
guint rt_star_table_count(RtStarTable *table, const GPtrArray *entries, const char *player);
guint rt_star_table_count_day(RtStarTable *table, RtDay day, const char *player);
