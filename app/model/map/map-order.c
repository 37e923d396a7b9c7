/* Reads, applies and writes the order of a folder's maps. */
#include "model/map/map-order.h"

#include "model/io/error.h"
#include "model/io/file.h"
#include "model/io/key-file.h"

#include <glib/gstdio.h>

#define GROUP "Order"
#define KEY "titles"

enum {
    VERSION = 1
};

static gpointer parse(const char *text, G_GNUC_UNUSED RtReadReport *reading, GError **error)
{
    g_autoptr(GKeyFile) file = rt_key_file_parse(text, VERSION, error);
    GStrv titles = file ? g_key_file_get_string_list(file, GROUP, KEY, NULL, NULL) : NULL;
    if (file && !titles)
        rt_key_file_refuse(GROUP, KEY, error);
    return titles;
}

static char *print(gconstpointer titles)
{
    g_autoptr(GKeyFile) file = rt_key_file_new(VERSION);
    g_key_file_set_string_list(file, GROUP, KEY, titles, g_strv_length((char **)titles));
    return g_key_file_to_data(file, NULL, NULL);
}

const RtFormat rt_order_format = {parse, print, NULL, (GDestroyNotify)g_strfreev, FALSE};

static GStrv load(const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(folder, RT_ORDER_FILE, NULL);
    return rt_format_load(&rt_order_format, path, NULL, error);
}

gboolean rt_map_order_exists(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, RT_ORDER_FILE, NULL);
    return rt_file_is_taken(path);
}

static guint place_of(GHashTable *places, const char *name)
{
    g_autofree char *title = rt_file_title(name);
    return GPOINTER_TO_UINT(g_hash_table_lookup(places, title)) -
           1; /* wraps to the last, if unnamed */
}

static int by_place(gconstpointer first, gconstpointer second, gpointer places)
{
    const guint a = place_of(places, *(char *const *)first);
    const guint b = place_of(places, *(char *const *)second);
    return (a > b) - (a < b);
}

void rt_map_order_apply(const char *folder, GPtrArray *names)
{
    g_auto(GStrv) titles = load(folder, NULL);
    if (!titles)
        return;
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint place = g_strv_length(titles); place > 0; place--)
        g_hash_table_insert(places, titles[place - 1], GUINT_TO_POINTER(place));
    g_ptr_array_sort_with_data(names, by_place, places);
}

gboolean rt_map_order_save(const char *folder, const GPtrArray *names, GError **error)
{
    g_autoptr(GError) fault = NULL;
    g_strfreev(load(folder, &fault));
    if (g_error_matches(fault, RT_ERROR, RT_ERROR_NEWER)) {
        g_propagate_error(error, g_steal_pointer(&fault));
        return FALSE;
    }
    g_auto(GStrv) titles = g_new0(char *, names->len + 1);
    for (guint i = 0; i < names->len; i++)
        titles[i] = rt_file_title(names->pdata[i]);
    g_autofree char *path = g_build_filename(folder, RT_ORDER_FILE, NULL);
    g_autofree char *text = print(titles);
    return rt_file_write_text(path, text, error);
}

void rt_map_order_remove_folder(const char *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));)
        if (!g_str_equal(name, RT_ORDER_FILE))
            return;
    g_autofree char *path = g_build_filename(folder, RT_ORDER_FILE, NULL);
    (void)g_unlink(path);
    (void)g_rmdir(folder);
}
