/* Builds packs from folders, pack files and single map files. */
#pragma once

#include "model/map/pack.h"

/* Returns whether the path is a folder or a pack, rather than one map. */
gboolean rt_packing_holds_many(const char *path);

/* Returns a new array of RtPack: one for each folder or pack, and an untitled one for single maps.
 * An invalid map inside a folder is skipped and noted. Any other error fails the whole call. */
GPtrArray *rt_packing_gather(const char *const *paths, RtReadReport *reading, GError **error);

/* Writes the folder's maps to `path` as a pack. If `title` is NULL, the folder's name is used.
 * Returns the number of maps, or 0 on failure. */
guint rt_packing_export(const char *folder, const char *title, const char *path,
                        RtReadReport *reading, GError **error);
