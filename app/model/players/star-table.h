/* The players by their stars, over a list of maps. The maps are read off the main thread. Stars
 * need par, so those that have records are then solved one after another.
 *
 * Signal: "counted", once, when the last is done. It is never emitted from rt_star_table_new(). */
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

/* `entries` is of RtMapEntry, and must not change; NULL is the catalogue without its daily map. The
 * store must outlive the table. Dropping it stops the count. */
RtStarTable *rt_star_table_new(const RtStore *store, GPtrArray *entries);

/* Of RtStarRow, for everyone on the roster: by stars, then non-stop marks. A map that is there
 * twice counts once. NULL until counted. */
const GArray *rt_star_table_get_rows(RtStarTable *table);

/* What a player has earned so far on some of the table's maps. */
guint rt_star_table_count(RtStarTable *table, const GPtrArray *entries, const char *player);
