/* Lists and finds the map files in a folder. */
#include "model/map/map-listing.h"

#include "model/io/file.h"
#include "model/map/map-file.h"
#include "model/map/map-order.h"
#include "model/map/title.h"

gboolean rt_map_listing_is_map_name(const char *name)
{
    return *name != '.' && rt_file_has_ending(name, RT_MAP_ENDING);
}

typedef struct {
    char *key;
    char *name;
} Keyed;

static int by_key(gconstpointer first, gconstpointer second)
{
    const Keyed *a = first;
    const Keyed *b = second;
    const int order = strcmp(a->key, b->key);
    return order ? order : strcmp(a->name, b->name);
}

static char *key_of(const char *name, gboolean is_folder)
{
    g_autofree char *title = is_folder ? g_filename_display_name(name) : rt_file_title(name);
    return rt_title_order_key(title);
}

int rt_map_listing_compare(const char *name, const char *other, gboolean are_folders)
{
    g_autofree char *key = key_of(name, are_folders);
    g_autofree char *other_key = key_of(other, are_folders);
    return by_key(&(Keyed){key, (char *)name}, &(Keyed){other_key, (char *)other});
}

static GPtrArray *take_sorted_names(GArray *keyed)
{
    g_array_sort(keyed, by_key);
    GPtrArray *names = g_ptr_array_new_full(keyed->len, g_free);
    for (guint i = 0; i < keyed->len; i++) {
        g_ptr_array_add(names, g_array_index(keyed, Keyed, i).name);
        g_free(g_array_index(keyed, Keyed, i).key);
    }
    return names;
}

GPtrArray *rt_map_listing_list(const char *folder, GPtrArray **folders)
{
    g_autoptr(GArray) maps = g_array_new(FALSE, FALSE, sizeof(Keyed));
    g_autoptr(GArray) inner = g_array_new(FALSE, FALSE, sizeof(Keyed));
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_strconcat(folder, "/", name, NULL);
        const gboolean is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
        if (is_folder ? !folders || *name == '.' : !rt_map_listing_is_map_name(name))
            continue;
        const Keyed keyed = {key_of(name, is_folder), g_strdup(name)};
        g_array_append_val(is_folder ? inner : maps, keyed);
    }
    if (folders)
        *folders = take_sorted_names(inner);
    GPtrArray *names = take_sorted_names(maps);
    rt_map_order_apply(folder, names);
    return names;
}

char *rt_map_listing_path(const char *folder, const char *title, guint number)
{
    return number > 1 ? g_strdup_printf("%s/%s (%u)" RT_MAP_ENDING, folder, title, number)
                      : g_strconcat(folder, "/", title, RT_MAP_ENDING, NULL);
}

char *rt_map_listing_unused_path(const char *folder, const char *title)
{
    for (guint number = 1;; number++) {
        g_autofree char *path = rt_map_listing_path(folder, title, number);
        if (!rt_file_is_taken(path))
            return g_steal_pointer(&path);
    }
}

gboolean rt_map_file_holds(const char *path, const RtPattern *pattern)
{
    g_autoptr(RtPattern) there = rt_format_load(&rt_map_format, path, NULL, NULL);
    if (!there || there->count != pattern->count)
        return FALSE;
    g_autofree char *theirs = rt_pattern_identity(there);
    g_autofree char *own = rt_pattern_identity(pattern);
    return g_str_equal(theirs, own);
}

char *rt_map_listing_find(const char *folder, const RtPattern *pattern, const char *except)
{
    g_autoptr(GPtrArray) collections = NULL;
    g_ptr_array_unref(rt_map_listing_list(folder, &collections));
    g_ptr_array_insert(collections, 0, g_strdup(""));
    for (guint i = 0; i < collections->len; i++) {
        g_autofree char *in = g_build_filename(folder, collections->pdata[i], NULL);
        g_autoptr(GPtrArray) names = rt_map_listing_list(in, NULL);
        for (guint at = 0; at < names->len; at++) {
            g_autofree char *path = g_build_filename(in, names->pdata[at], NULL);
            if (rt_map_file_holds(path, pattern) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK) &&
                !(except && rt_file_same(path, except)))
                return g_steal_pointer(&path);
        }
    }
    return NULL;
}
