/* Adds packs whose titles may be those of collections that are there already. These functions
 * block. */
#pragma once

#include "model/store/maps-folder.h"

/* What to do if a pack differs from the collection of its title. */
typedef enum {
    RT_ADD_ASK,     /* the caller has found that none differs, or asks the player first */
    RT_ADD_MISSING, /* add the maps that the collection lacks */
    RT_ADD_UPDATE,  /* make the collection equal to the pack */
    RT_ADD_BESIDE,  /* add the pack as a collection with a number after its title */
} RtAddMode;

/* Returns the first of an array of RtPack that differs from a collection of its title and has not
 * been added beside it either, or NULL. `outlook` counts the maps that an update would keep and
 * delete. */
const RtPack *rt_collection_find_differing(const char *data_folder, const GPtrArray *packs,
                                           RtAddedMaps *outlook);

/* Like rt_maps_folder_add(), but it may change a pack's title. An update moves the maps that it
 * does not keep to deleted/. If it fails or is interrupted, repeating it finishes it. */
gboolean rt_collection_add(const char *data_folder, const GPtrArray *packs, RtAddMode mode,
                           RtAddedMaps *added_maps, GError **error);
