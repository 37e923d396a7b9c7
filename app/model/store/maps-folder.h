/* Changes to maps/. None overwrites a file, and all wait for the disk. A name is a path from the
 * data folder: "maps/Cat.txt" for a map, "maps/Class 3" for a collection. */
#pragma once

#include "model/map/pack.h"

typedef struct {
    guint added;
    guint known;      /* there already: under the same title, or in the same collection */
    char *first;      /* the name of the first of either in the gallery */
    char *collection; /* the title of its collection, or NULL */
} RtAddedMaps;

void rt_added_maps_clear(RtAddedMaps *added_maps);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RtAddedMaps, rt_added_maps_clear)

/* Adds an array of RtPack, all or none. A map whose title a different one has is numbered. If a
 * pack's order is not that of its titles, each title gets its place in front. */
gboolean rt_maps_folder_add(const char *data_folder, const GPtrArray *packs,
                            RtAddedMaps *added_maps, GError **error);

/* New text: the name of a map with that shape and start, in any collection; or NULL. */
char *rt_maps_folder_find(const char *data_folder, const RtPattern *pattern);

/* Writes a map into the folder of that name, even beside its twin. Returns its name as new text. */
char *rt_maps_folder_put(const char *data_folder, const char *folder, const char *title,
                         const RtPattern *pattern, GError **error);

/* Refuses a name that is taken. */
gboolean rt_maps_folder_check_free(const char *data_folder, const char *name, GError **error);

/* Moves a map or a collection. A collection that this leaves empty goes. */
gboolean rt_maps_folder_move(const char *data_folder, const char *name, const char *new_name,
                             GError **error);

/* A new name that is free in the same folder, as like `name` as can be. */
char *rt_maps_folder_find_free_name(const char *data_folder, const char *name);
