/* The players by their stars, over every map in the catalogue. Stars need par, so the maps that
 * have records are solved one after another.
 *
 * Signal: "counted", once, when the last is done. It is never emitted from rt_star_table_new(). */
#pragma once

#include "model/game/open-map.h"

#define RT_TYPE_STAR_TABLE (rt_star_table_get_type())
G_DECLARE_FINAL_TYPE(RtStarTable, rt_star_table, RT, STAR_TABLE, GObject)

typedef struct {
    char name[RT_NAME_SIZE];
    guint stars;
    guint non_stop;
    guint rank;
} RtStarRow;

/* The store must outlive it. Dropping it stops the count. */
RtStarTable *rt_star_table_new(const RtStore *store);

/* Of RtStarRow, for everyone on the roster: by stars, then non-stop marks. NULL until counted. */
const GArray *rt_star_table_get_rows(RtStarTable *table);
