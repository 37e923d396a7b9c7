/* Finds a renamed file by its inode. Contents alone would also match a duplicate of the map, and an
 * inode alone a new file that has taken over the number of a deleted one. */
#include "editor/model/document/moved-file.h"

#include "model/io/file.h"
#include "model/map/map-listing.h"

#include <gio/gio.h>

#define ATTRIBUTES                                                                                 \
    G_FILE_ATTRIBUTE_ID_FILE "," G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE

char *rt_moved_file_identify(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, ATTRIBUTES, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
    return info ? g_strdup(g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ID_FILE)) : NULL;
}

static char *search(const char *folder, gboolean with_subfolders, const char *identity)
{
    g_autoptr(GFile) file = g_file_new_for_path(folder);
    g_autoptr(GFileEnumerator) children = g_file_enumerate_children(
        file, ATTRIBUTES, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
    char *found = NULL;
    for (GFileInfo *info = NULL; !found && children &&
                                 g_file_enumerator_iterate(children, &info, NULL, NULL, NULL) &&
                                 info;) {
        g_autofree char *path = g_build_filename(folder, g_file_info_get_name(info), NULL);
        if (g_strcmp0(g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ID_FILE), identity) ==
                0 &&
            rt_map_listing_is_map_name(g_file_info_get_name(info)))
            found = g_steal_pointer(&path);
        else if (with_subfolders && g_file_info_get_file_type(info) != G_FILE_TYPE_REGULAR)
            found = search(path, FALSE, identity);
    }
    return found;
}

char *rt_moved_file_find(const char *old_path, const char *maps_folder, const char *identity,
                         GBytes *contents)
{
    g_autofree char *folder = g_path_get_dirname(old_path);
    g_autofree char *path = search(folder, FALSE, identity);
    if (!path)
        path = search(maps_folder, TRUE, identity);
    g_autoptr(GBytes) there = path ? rt_file_read(path, NULL) : NULL;
    return there && rt_file_contents_equal(there, contents) ? g_steal_pointer(&path) : NULL;
}
