/* Saves a map without losing what the file held. */
#include "editor/model/map-saver.h"

#include "model/io/error.h"
#include "model/io/file.h"
#include "model/map/map-file.h"

static gboolean keep_map(const char *folder, const char *origin, GBytes *map, GError **error)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autoptr(GBytes) kept =
            g_str_has_suffix(name, ".txt") && !g_file_test(path, G_FILE_TEST_IS_SYMLINK)
                ? rt_file_read(path, NULL)
                : NULL;
        if (rt_file_contents_equal(kept, map))
            return TRUE;
    }
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *title = rt_file_title(origin);
    g_autofree char *date = g_date_time_format(now, "%F");
    g_autofree char *stem = g_strjoin("-", title, date, NULL);
    g_autofree char *path = rt_file_unused_path(folder, stem, ".txt");
    return rt_file_write(path, g_bytes_get_data(map, NULL), g_bytes_get_size(map), error);
}

static gboolean keep_old(const char *path, GBytes *old, const char *keep_in, gboolean *kept_old,
                         GError **error)
{
    g_auto(RtReading) reading = {0};
    g_autoptr(RtPattern) pattern = rt_format_decode(&rt_map_format, old, path, &reading, NULL);
    if (kept_old)
        *kept_old = pattern && keep_in;
    if (pattern && keep_in)
        return keep_map(keep_in, path, old, error);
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
    g_autoptr(GError) unread = NULL;
    g_autoptr(GBytes) old = rt_file_read(path, &unread);
    if (unread && unread->code != RT_ERROR_MISSING) {
        g_propagate_error(error, g_steal_pointer(&unread));
        return NULL;
    }
    if (old && !g_bytes_equal(old, bytes) && !keep_old(path, old, keep_in, kept_old, error))
        return NULL;
    return rt_file_write_text(path, text, error) ? g_steal_pointer(&bytes) : NULL;
}
