/* Adds and moves files in the maps folder. These functions block, and never overwrite a file. A
 * name is relative to the data folder: "maps/Cat.txt" is a map, "maps/Class 3" a collection. */
#pragma once

#include "model/map/pack.h"

typedef struct {
    guint added;
    guint known;      /* maps already there, under the same title or in the same collection */
    guint deleted;    /* by an update */
    char *first;      /* the name of the added or known map that the gallery shows first */
    char *collection; /* the title of its collection, or NULL */
} RtAddedMaps;

void rt_added_maps_clear(RtAddedMaps *added_maps);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RtAddedMaps, rt_added_maps_clear)

/* Adds every map in an array of RtPack, or none on failure. A title that another map has gets a
 * number after it. A pack's maps go after those in its collection, in the pack's order. After
 * a crash a new collection is whole or absent, and adding again finishes any other. */
gboolean rt_maps_folder_add(const char *data_folder, const GPtrArray *packs,
                            RtAddedMaps *added_maps, GError **error);

/* Writes a map into `folder`, even if an identical one is there. The caller frees the name. */
char *rt_maps_folder_put(const char *data_folder, const char *folder, const char *title,
                         const RtPattern *pattern, GError **error);

/* Sets `error` and returns FALSE if the name is taken. */
gboolean rt_maps_folder_check_free(const char *data_folder, const char *name, GError **error);

/* Gives the folder's map files the order of the array, unless they have it. `folder` is a path. */
gboolean rt_maps_folder_set_order(const char *folder, const GPtrArray *names, GError **error);

/* Puts a map `steps` places after where `target` is now, which is itself or another in its folder.
 * Returns its new place, counted from 1, or 0 on failure. */
guint rt_maps_folder_reorder(const char *data_folder, const char *name, const char *target,
                             int steps, GError **error);

/* Moves a map or a collection. A renamed map keeps its place in an order. A collection that the
 * move leaves empty is removed. */
gboolean rt_maps_folder_move(const char *data_folder, const char *name, const char *new_name,
                             GError **error);

/* Returns a new copy of `name`, with a number added if that name is taken. */
char *rt_maps_folder_find_free_name(const char *data_folder, const char *name);
