/* Lists and finds the map files in a folder. */
#pragma once

#include "model/map/pattern.h"

/* Whether a file of this name is listed as a map. */
gboolean rt_map_listing_is_map_name(const char *name);

/* Returns a new array of the folder's map file names, in the folder's order (see map-order.h).
 * `folders`, unless NULL, gets a new array of its subfolders. A missing folder counts as empty. */
GPtrArray *rt_map_listing_list(const char *folder, GPtrArray **folders);

/* Compares two names in the natural order of their titles, as strcmp() would. */
int rt_map_listing_compare(const char *name, const char *other, gboolean are_folders);

/* Returns the new path "FOLDER/TITLE.txt", or "FOLDER/TITLE (N).txt" if `number` is 2 or more. */
char *rt_map_listing_path(const char *folder, const char *title, guint number);

/* Returns the first rt_map_listing_path() that is not taken. */
char *rt_map_listing_unused_path(const char *folder, const char *title);

/* Returns whether the file holds the same shape and start as `pattern`, at any position. */
gboolean rt_map_file_holds(const char *path, const RtPattern *pattern);

/* Returns the new path of a file that holds `pattern`, in the folder or one of its subfolders, or
 * NULL. Symbolic links are skipped, and so is the path `except`, which may be NULL. */
char *rt_map_listing_find(const char *folder, const RtPattern *pattern, const char *except);
