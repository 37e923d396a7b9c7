/* Finds a map's file again after it has been renamed or moved. */
#pragma once

#include <glib.h>

/* Returns a new string that stays the same when the file is renamed, or NULL if there is no file.
 */
char *rt_moved_file_identify(const char *path);

/* Returns the new path of the file with that identity and those contents, or NULL. It looks beside
 * `old_path`, in the maps folder and in the collections. */
char *rt_moved_file_find(const char *old_path, const char *maps_folder, const char *identity,
                         GBytes *contents);
