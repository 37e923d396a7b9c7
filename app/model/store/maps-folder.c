/* Adds and moves files in the maps folder. */
#include "model/store/maps-folder.h"

#include "model/io/error.h"
#include "model/io/file.h"
#include "model/io/lock.h"
#include "model/map/map-file.h"
#include "model/map/map-listing.h"
#include "model/map/title.h"
#include "model/store/folders.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define UNFINISHED ".adding-"

void rt_added_maps_clear(RtAddedMaps *added_maps)
{
    g_free(added_maps->first);
    g_free(added_maps->collection);
    *added_maps = (RtAddedMaps){0};
}

static char *path_of(const char *data_folder, const char *name)
{
    return g_strconcat(data_folder, "/", name, NULL);
}

static char *name_of(const char *data_folder, const char *path)
{
    return g_strdup(path + strlen(data_folder) + 1);
}

static void remove_collection_if_empty(const char *data_folder, const char *path_in_it)
{
    g_autofree char *folder = g_path_get_dirname(path_in_it);
    g_autofree char *above = g_path_get_dirname(folder);
    g_autofree char *maps = g_build_filename(data_folder, RT_MAPS_FOLDER, NULL);
    if (rt_file_same(above, maps))
        (void)g_rmdir(folder); /* fails unless the folder is empty */
}

static gboolean write_map(const char *path, const RtPattern *pattern, GError **error)
{
    g_autofree char *text = rt_map_format.print(pattern);
    return rt_file_write_text(path, text, error);
}

static gboolean precedes(const char *title, const char *other)
{
    g_autofree char *key = rt_title_order_key(title);
    g_autofree char *other_key = rt_title_order_key(other);
    return strcmp(key, other_key) < 0;
}

static gboolean needs_numbering(const RtPack *pack)
{
    for (guint i = 1; pack->title && i < pack->maps->len; i++)
        if (!precedes(g_array_index(pack->maps, RtPackedMap, i - 1).title,
                      g_array_index(pack->maps, RtPackedMap, i).title))
            return TRUE;
    return FALSE;
}

/* Returns a new table from pattern identity to path for the collection's maps whose titles the pack
 * lacks (all of them, if it needs numbering). A pack sent again may only have renamed them. */
static GHashTable *find_other_titles(const char *folder, const RtPack *pack)
{
    GHashTable *other_titles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) titles = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < pack->maps->len; i++)
        g_hash_table_add(titles, g_array_index(pack->maps, RtPackedMap, i).title);
    const gboolean numbered = needs_numbering(pack);
    g_autoptr(GPtrArray) names =
        pack->title ? rt_map_listing_list(folder, NULL) : g_ptr_array_new();
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_strconcat(folder, "/", names->pdata[i], NULL);
        g_autofree char *title = rt_file_title(path);
        g_autoptr(RtPattern) pattern = g_hash_table_contains(titles, title) && !numbered
                                           ? NULL
                                           : rt_format_load(&rt_map_format, path, NULL, NULL);
        if (pattern)
            g_hash_table_insert(other_titles, rt_pattern_identity(pattern), g_steal_pointer(&path));
    }
    return other_titles;
}

/* Returns the file that holds this map, under `title` or in `other_titles`; else an unused path. */
static char *choose_path(const char *folder, const char *title, const RtPattern *pattern,
                         GHashTable *other_titles)
{
    g_autofree char *identity = rt_pattern_identity(pattern);
    const char *renamed = g_hash_table_lookup(other_titles, identity);
    for (guint number = 1;; number++) {
        g_autofree char *path = rt_map_listing_path(folder, title, number);
        if (!rt_file_is_taken(path))
            return g_strdup(renamed ? renamed : path);
        if (rt_map_file_holds(path, pattern))
            return g_steal_pointer(&path);
    }
}

/* Writes the pack's maps into `folder`. They are reported as being in the folder `name`. */
static gboolean write_pack(const char *folder, const char *name, const RtPack *pack,
                           RtAddedMaps *added_maps, GPtrArray *written, GError **error)
{
    const gboolean is_first_pack = !added_maps->first;
    const gboolean numbered = needs_numbering(pack);
    g_autoptr(GHashTable) other_titles = find_other_titles(folder, pack);
    g_autofree char *first_title = NULL;
    for (guint i = 0; i < pack->maps->len; i++) {
        const RtPackedMap *map = &g_array_index(pack->maps, RtPackedMap, i);
        g_autofree char *title =
            numbered ? g_strdup_printf("%u %s", i + 1, map->title) : g_strdup(map->title);
        g_autofree char *path = choose_path(folder, title, map->pattern, other_titles);
        if (is_first_pack && (!first_title || precedes(title, first_title))) {
            g_free(first_title);
            g_free(added_maps->first);
            first_title = g_steal_pointer(&title);
            added_maps->first = g_strconcat(name, path + strlen(folder), NULL);
        }
        if (rt_file_is_taken(path)) {
            added_maps->known++;
            continue;
        }
        g_ptr_array_add(written, g_strconcat(name, path + strlen(folder), NULL));
        if (!write_map(path, map->pattern, error))
            return FALSE;
    }
    if (is_first_pack)
        added_maps->collection = g_strdup(pack->title);
    return TRUE;
}

static RtLock *lock_unfinished(const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(folder, ".lock", NULL);
    return rt_lock_take(path, error);
}

static void remove_unfinished(const char *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        (void)g_unlink(path);
    }
    (void)g_rmdir(folder);
}

/* Removes what a killed program has left. A program that is still adding holds the folder's lock.
 */
static void remove_abandoned(const char *maps)
{
    g_autoptr(GDir) dir = g_dir_open(maps, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *folder =
            g_str_has_prefix(name, UNFINISHED) ? g_build_filename(maps, name, NULL) : NULL;
        g_autoptr(RtLock) lock = folder && !g_file_test(folder, G_FILE_TEST_IS_SYMLINK)
                                     ? lock_unfinished(folder, NULL)
                                     : NULL;
        if (lock)
            remove_unfinished(folder);
    }
}

/* A new collection is built under a hidden name, so that it appears whole or not at all. */
static gboolean add_pack(const char *data_folder, const RtPack *pack, RtAddedMaps *added_maps,
                         GPtrArray *written, GError **error)
{
    g_autofree char *name = g_strjoin("/", RT_MAPS_FOLDER, pack->title, NULL);
    g_autofree char *folder = path_of(data_folder, name);
    if (!pack->title || rt_file_is_taken(folder))
        return write_pack(folder, name, pack, added_maps, written, error);

    g_autofree char *maps = path_of(data_folder, RT_MAPS_FOLDER);
    g_autofree char *unique = g_uuid_string_random();
    g_autofree char *hidden = g_strconcat(maps, "/" UNFINISHED, unique, NULL);
    remove_abandoned(maps);
    const guint n_written = written->len;
    g_autoptr(RtLock) lock = lock_unfinished(hidden, error);
    if (!lock)
        return rt_error_name_file(error, maps);
    const gboolean whole = write_pack(hidden, name, pack, added_maps, written, error);
    if (whole && g_rename(hidden, folder) == 0) {
        g_autofree char *lock_path = g_build_filename(folder, ".lock", NULL);
        (void)g_unlink(lock_path);
        return TRUE;
    }
    if (whole)
        rt_refuse(error, "%s: %s", pack->title, g_strerror(errno));
    g_ptr_array_set_size(written, (int)n_written);
    remove_unfinished(hidden);
    return FALSE;
}

gboolean rt_maps_folder_add(const char *data_folder, const GPtrArray *packs,
                            RtAddedMaps *added_maps, GError **error)
{
    g_autoptr(GPtrArray) written = g_ptr_array_new_with_free_func(g_free);
    gboolean ok = TRUE;
    for (guint i = 0; ok && i < packs->len; i++)
        ok = add_pack(data_folder, packs->pdata[i], added_maps, written, error);
    for (guint i = 0; !ok && i < written->len; i++) {
        g_autofree char *path = path_of(data_folder, written->pdata[i]);
        (void)g_unlink(path);
        remove_collection_if_empty(data_folder, path);
    }
    added_maps->added = written->len;
    if (!ok)
        rt_added_maps_clear(added_maps);
    return ok;
}

char *rt_maps_folder_put(const char *data_folder, const char *folder, const char *title,
                         const RtPattern *pattern, GError **error)
{
    g_autofree char *in = path_of(data_folder, folder);
    g_autofree char *valid_title = rt_title_make_valid(title);
    g_autofree char *path = rt_map_listing_unused_path(in, valid_title);
    return write_map(path, pattern, error) ? name_of(data_folder, path) : NULL;
}

gboolean rt_maps_folder_check_free(const char *data_folder, const char *name, GError **error)
{
    g_autofree char *path = path_of(data_folder, name);
    if (!rt_file_is_taken(path))
        return TRUE;
    const gboolean folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    g_autofree char *title = folder ? g_filename_display_basename(path) : rt_file_title(path);
    return rt_refuse(error,
                     folder ? _("there is a collection called “%s” already")
                            : _("there is a map called “%s” there already"),
                     title);
}

gboolean rt_maps_folder_move(const char *data_folder, const char *name, const char *new_name,
                             GError **error)
{
    if (!rt_maps_folder_check_free(data_folder, new_name, error))
        return FALSE;
    g_autofree char *path = path_of(data_folder, name);
    g_autofree char *new_path = path_of(data_folder, new_name);
    g_autoptr(GFile) from = g_file_new_for_path(path);
    g_autoptr(GFile) to = g_file_new_for_path(new_path);
    /* If this fails, so does the move, which says why. */
    (void)rt_file_make_folder_for(new_path);
    const gboolean moved =
        g_file_move(from, to, G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL, error);
    remove_collection_if_empty(data_folder, moved ? path : new_path);
    return moved;
}

char *rt_maps_folder_find_free_name(const char *data_folder, const char *name)
{
    g_autofree char *folder = g_path_get_dirname(name);
    g_autofree char *in = path_of(data_folder, folder);
    g_autofree char *base = g_path_get_basename(name);
    g_autofree char *same = g_strconcat(in, "/", base, NULL);
    g_autofree char *title = rt_file_title(name);
    g_autofree char *path = !rt_file_is_taken(same) ? g_strdup(same)
                            : rt_map_listing_is_map_name(base)
                                ? rt_map_listing_unused_path(in, title)
                                : rt_file_unused_path(in, base, "");
    return name_of(data_folder, path);
}
