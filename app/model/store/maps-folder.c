/* Adds and moves files in the maps folder. */
#include "model/store/maps-folder.h"

#include "model/io/error.h"
#include "model/io/file.h"
#include "model/io/lock.h"
#include "model/map/map-file.h"
#include "model/map/map-listing.h"
#include "model/map/map-order.h"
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
        rt_map_order_remove_folder(folder);
}

static gboolean write_map(const char *path, const RtPattern *pattern, GError **error)
{
    g_autofree char *text = rt_map_format.print(pattern);
    return rt_file_write_text(path, text, error);
}

/* Returns a new table from pattern identity to path for the collection's maps whose titles the pack
 * lacks. They may have been renamed, or numbered by an earlier release to keep their order. */
static GHashTable *find_other_titles(const char *folder, const RtPack *pack)
{
    GHashTable *other_titles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) titles = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < pack->maps->len; i++)
        g_hash_table_add(titles, g_array_index(pack->maps, RtPackedMap, i).title);
    g_autoptr(GPtrArray) names =
        pack->title ? rt_map_listing_list(folder, NULL) : g_ptr_array_new();
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_strconcat(folder, "/", names->pdata[i], NULL);
        g_autofree char *title = rt_file_title(path);
        g_autoptr(RtPattern) pattern = g_hash_table_contains(titles, title)
                                           ? NULL
                                           : rt_format_load(&rt_map_format, path, NULL, NULL);
        if (pattern)
            g_hash_table_insert(other_titles, rt_pattern_identity(pattern), g_steal_pointer(&path));
    }
    return other_titles;
}

/* Returns the file that holds this map, under `title` or in `other_titles`; else an unused path.
 * The paths in `used` stand for earlier maps of the pack, which may have the same one twice. */
static char *choose_path(const char *folder, const char *title, const RtPattern *pattern,
                         GHashTable *other_titles, GHashTable *used)
{
    g_autofree char *identity = rt_pattern_identity(pattern);
    const char *renamed = g_hash_table_lookup(other_titles, identity);
    for (guint number = 1;; number++) {
        g_autofree char *path = rt_map_listing_path(folder, title, number);
        if (!rt_file_is_taken(path))
            return g_strdup(renamed ? renamed : path);
        if (!g_hash_table_contains(used, path) && rt_map_file_holds(path, pattern))
            return g_steal_pointer(&path);
    }
}

gboolean rt_maps_folder_set_order(const char *folder, const GPtrArray *names, GError **error)
{
    g_autoptr(GPtrArray) listed = rt_map_listing_list(folder, NULL);
    gboolean same = listed->len == names->len;
    for (guint i = 0; same && i < names->len; i++)
        same = g_str_equal(listed->pdata[i], names->pdata[i]);
    return same || rt_map_order_save(folder, names, error);
}

/* Loose maps have no order, so the gallery shows them by title. */
static gboolean comes_first(const RtPack *pack, const char *file, const char *first_name)
{
    return !first_name ||
           (!pack->title && rt_map_listing_compare(file, strrchr(first_name, '/') + 1, FALSE) < 0);
}

/* Writes the pack's maps into `folder`, after those that it has. They are reported as being in the
 * folder `name`. */
static gboolean write_pack(const char *folder, const char *name, const RtPack *pack,
                           RtAddedMaps *added_maps, GPtrArray *written, GError **error)
{
    const gboolean is_first_pack = !added_maps->first;
    g_autoptr(GHashTable) other_titles = find_other_titles(folder, pack);
    g_autoptr(GHashTable) used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) order = pack->title ? rt_map_listing_list(folder, NULL) : NULL;
    for (guint i = 0; i < pack->maps->len; i++) {
        const RtPackedMap *map = &g_array_index(pack->maps, RtPackedMap, i);
        g_autofree char *path = choose_path(folder, map->title, map->pattern, other_titles, used);
        if (pack->title)
            g_hash_table_add(used, g_strdup(path));
        const char *file = path + strlen(folder) + 1;
        if (is_first_pack && comes_first(pack, file, added_maps->first)) {
            g_free(added_maps->first);
            added_maps->first = g_strjoin("/", name, file, NULL);
        }
        if (rt_file_is_taken(path)) {
            added_maps->known++;
            continue;
        }
        g_ptr_array_add(written, g_strjoin("/", name, file, NULL));
        if (order)
            g_ptr_array_add(order, g_strdup(file));
        if (!write_map(path, map->pattern, error))
            return FALSE;
    }
    if (is_first_pack)
        added_maps->collection = g_strdup(pack->title);
    return !order || rt_maps_folder_set_order(folder, order, error);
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
    added_maps->added += written->len;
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

/* Before a map is renamed, its new name is given the place next to its old one. */
static gboolean reserve_place(const char *path, const char *new_path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *new_folder = g_path_get_dirname(new_path);
    if (!g_str_equal(folder, new_folder) || !rt_map_order_exists(folder))
        return TRUE;
    g_autoptr(GPtrArray) names = rt_map_listing_list(folder, NULL);
    guint place = 0;
    if (!g_ptr_array_find_with_equal_func(names, strrchr(path, '/') + 1, g_str_equal, &place))
        return TRUE;
    g_ptr_array_insert(names, (int)place, g_path_get_basename(new_path));
    return rt_map_order_save(folder, names, error);
}

guint rt_maps_folder_reorder(const char *data_folder, const char *name, const char *target,
                             int steps, GError **error)
{
    g_autofree char *path = path_of(data_folder, name);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GPtrArray) names = rt_map_listing_list(folder, NULL);
    guint from = 0;
    guint to = 0;
    if (!g_ptr_array_find_with_equal_func(names, strrchr(name, '/') + 1, g_str_equal, &from) ||
        !g_ptr_array_find_with_equal_func(names, strrchr(target, '/') + 1, g_str_equal, &to))
        return (guint)rt_refuse(error, _("That map is no longer there."));
    const int place = CLAMP((int)to + steps, 0, (int)names->len - 1);
    g_ptr_array_insert(names, place, g_ptr_array_steal_index(names, from));
    return rt_maps_folder_set_order(folder, names, error) ? (guint)place + 1 : 0;
}

gboolean rt_maps_folder_move(const char *data_folder, const char *name, const char *new_name,
                             GError **error)
{
    if (!rt_maps_folder_check_free(data_folder, new_name, error))
        return FALSE;
    g_autofree char *path = path_of(data_folder, name);
    g_autofree char *new_path = path_of(data_folder, new_name);
    if (!reserve_place(path, new_path, error))
        return FALSE;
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
