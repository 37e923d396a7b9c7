/* The maps in a folder. */
#pragma once

#include "model/map/pattern.h"

/* Whether a file of this name is listed as a map. */
gboolean rt_map_listing_lists(const char *name);

/* A new array of the names of the folder's maps, in the natural order of their titles. `folders`,
 * unless it is NULL, gets a like array of the folders in it. A missing folder is empty. */
GPtrArray *rt_map_listing_list(const char *folder, GPtrArray **folders);

/* A new path for the map of that title, or from `number` 2 on for "TITLE (2)" and so forth. */
char *rt_map_listing_path(const char *folder, const char *title, guint number);

/* The first of those paths that is not taken. */
char *rt_map_listing_unused_path(const char *folder, const char *title);

/* Whether the file holds that shape and start, wherever they lie. */
gboolean rt_map_file_holds(const char *path, const RtPattern *pattern);

/* New text: the path of such a file in the folder or in one of its collections, or NULL. A link
 * does not count, nor does `except`, which may be NULL. */
char *rt_map_listing_find(const char *folder, const RtPattern *pattern, const char *except);
