/* Saves a map without losing what the file held. */
#pragma once

#include "model/map/pattern.h"

/* Saves the map and returns the new contents, or NULL. It blocks, so windows use the save queue.
 * With `keep_in`, the old map is copied to that folder, unless it is already there or in a
 * collection; `kept_old`, which may be NULL, is set in both cases. If it was not copied, a file
 * that holds anything besides a map is backed up beside itself. */
GBytes *rt_map_save(const char *path, const RtPattern *pattern, const char *keep_in,
                    gboolean *kept_old, GError **error);

/* Whether saving would replace a different shape on which a player has a record. */
gboolean rt_map_save_leaves_records(const char *path, const RtPattern *pattern,
                                    const char *data_folder);
