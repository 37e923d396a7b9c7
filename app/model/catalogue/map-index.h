/* The catalogue in memory. The maps folder is listed once, on another thread, and from then on only
 * what changes in it is looked at again.
 *
 * Signal: "changed", after each listing or update, even one that found nothing new. */
#pragma once

#include "model/catalogue/catalogue.h"

#include <glib-object.h>

#define RT_TYPE_MAP_INDEX (rt_map_index_get_type())
G_DECLARE_FINAL_TYPE(RtMapIndex, rt_map_index, RT, MAP_INDEX, GObject)

/* A new index does nothing until it is started. */
RtMapIndex *rt_map_index_new(const char *data_folder);

/* Lists and watches the maps folder, unless that has been done. */
void rt_map_index_start(RtMapIndex *index);

/* Starts the index, and has it look at a map or folder again, without waiting for the watch. A name
 * outside the maps folder is ignored, and RT_MAPS_FOLDER means everything. */
void rt_map_index_touch(RtMapIndex *index, const char *name);

/* Whether the index has started, and no listing or update is under way. */
gboolean rt_map_index_is_current(RtMapIndex *index);

/* Returns the catalogue without a daily map, which the index owns until "changed". Before the first
 * listing it has none of the player's maps. */
GPtrArray *rt_map_index_get_sections(RtMapIndex *index);
