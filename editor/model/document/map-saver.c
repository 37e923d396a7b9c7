/* Saves a map without losing what the file held. */
#include "editor/model/document/map-saver.h"

#include "model/io/error.h"
#include "model/io/file.h"
#include "model/map/map-file.h"
#include "model/map/map-listing.h"
#include "model/run/records-file.h"
#include "model/store/folders.h"

#include <glib/gi18n.h>

static gboolean copy_to_folder(const char *folder, const char *origin, GBytes *map, GError **error)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *name = g_path_get_basename(origin);
    g_autofree char *title =
        g_str_equal(name, RT_TRACE_FILE) ? g_strdup(_("Home Map")) : rt_file_title(origin);
    g_autofree char *date = g_date_time_format(now, "%F");
    g_autofree char *dated = g_strjoin(" ", title, date, NULL);
    g_autofree char *path = rt_map_listing_unused_path(folder, dated);
    return rt_file_write(path, g_bytes_get_data(map, NULL), g_bytes_get_size(map), error);
}

static gboolean back_up_old(const char *path, GBytes *old, const char *keep_in, gboolean *kept_old,
                            GError **error)
{
    g_auto(RtReadReport) reading = {0};
    g_autoptr(RtPattern) pattern = rt_format_decode(&rt_map_format, old, path, &reading, NULL);
    g_autofree char *same = pattern && keep_in ? rt_map_listing_find(keep_in, pattern, path) : NULL;
    if (kept_old)
        *kept_old = pattern && keep_in;
    if (pattern && keep_in && !same)
        return copy_to_folder(keep_in, path, old, error);
    return (pattern && !reading.lossy) || g_bytes_get_size(old) == 0 ||
           rt_file_keep_copy(path, old, error);
}

GBytes *rt_map_save(const char *path, const RtPattern *pattern, const char *keep_in,
                    gboolean *kept_old, GError **error)
{
    if (kept_old)
        *kept_old = FALSE;
    char *text = rt_map_format.print(pattern);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autoptr(GError) read_error = NULL;
    g_autoptr(GBytes) old = rt_file_read(path, &read_error);
    if (read_error && read_error->code != RT_ERROR_MISSING) {
        g_propagate_error(error, g_steal_pointer(&read_error));
        return NULL;
    }
    if (old && !g_bytes_equal(old, bytes) && !back_up_old(path, old, keep_in, kept_old, error))
        return NULL;
    return rt_file_write_text(path, text, error) ? g_steal_pointer(&bytes) : NULL;
}

gboolean rt_map_save_leaves_records(const char *path, const RtPattern *pattern,
                                    const char *data_folder)
{
    g_autoptr(RtPattern) old = rt_format_load(&rt_map_format, path, NULL, NULL);
    if (!old || rt_map_file_holds(path, pattern))
        return FALSE;
    g_autofree char *records_path = g_build_filename(data_folder, RT_RECORDS_FILE, NULL);
    g_autoptr(RtRecords) records = rt_format_load(&rt_records_format, records_path, NULL, NULL);
    g_autofree char *identity = rt_pattern_identity(old);
    return records && g_hash_table_contains(records->maps, identity);
}
