/* Makes packs of what is on disk: folders, packs and single maps. */
#pragma once

#include "model/map/pack.h"

/* Whether the path is of a folder or a pack, rather than of one map. */
gboolean rt_packing_holds_many(const char *path);

/* A new array of RtPack: one for each folder or pack, and one without a title for the single maps.
 * A file in a folder that is no map is passed over and noted; any other fault refuses them all. */
GPtrArray *rt_packing_gather(const char *const *paths, RtReading *reading, GError **error);

/* Writes the folder's maps as a pack, under `title` or with NULL the folder's name. Returns how
 * many they are, or 0 on failure. */
guint rt_packing_export(const char *folder, const char *title, const char *path, RtReading *reading,
                        GError **error);
