/* Saves a map without losing what the file held. */
#pragma once

#include "model/map/pattern.h"

/* A file that holds more than a map, or no map at all, is first copied to a name beside it.
 * With `keep_in`, the map replaced goes into that folder, unless it or a collection has the like;
 * `kept_old`, which may be NULL, gets whether there was such a map.
 * It blocks, so windows call it on the save queue. Returns the new contents, or NULL. */
GBytes *rt_map_save(const char *path, const RtPattern *pattern, const char *keep_in,
                    gboolean *kept_old, GError **error);

/* Whether the file holds another shape than the pattern's, and somebody has a record on that. */
gboolean rt_map_save_strands_records(const char *path, const RtPattern *pattern,
                                     const char *data_folder);
