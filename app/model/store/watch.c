/* Tells when a file may have changed on disk. */
#include "model/store/watch.h"

#include <stdlib.h>

/* Long enough for an editor that saves in several steps to finish. */
enum {
    SETTLE_MS = 80
};

struct RtWatch {
    GFileMonitor *monitors[2];
    guint settling;
    RtWatchFunc touched;
    gpointer user_data;
};

static gboolean settled(gpointer data)
{
    RtWatch *watch = data;
    watch->settling = 0;
    watch->touched(watch->user_data);
    return G_SOURCE_REMOVE;
}

static void stirred(RtWatch *watch)
{
    g_clear_handle_id(&watch->settling, g_source_remove);
    watch->settling = g_timeout_add(SETTLE_MS, settled, watch);
}

/* GIO polls for a folder that is missing, which would wake the program for ever. */
static GFileMonitor *monitor_path(RtWatch *watch, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    GFileMonitor *monitor = g_file_test(folder, G_FILE_TEST_IS_DIR)
                                ? g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL)
                                : NULL;
    if (monitor)
        g_signal_connect_swapped(monitor, "changed", G_CALLBACK(stirred), watch);
    return monitor;
}

RtWatch *rt_watch_new(const char *path, RtWatchFunc touched, gpointer user_data)
{
    RtWatch *watch = g_new(RtWatch, 1);
    *watch = (RtWatch){.touched = touched, .user_data = user_data};
    watch->monitors[0] = monitor_path(watch, path);
    char *target = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? realpath(path, NULL) : NULL;
    if (target)
        watch->monitors[1] = monitor_path(watch, target);
    free(target);
    return watch;
}

void rt_watch_free(RtWatch *watch)
{
    for (gsize i = 0; i < G_N_ELEMENTS(watch->monitors); i++) {
        if (!watch->monitors[i])
            continue;
        g_signal_handlers_disconnect_by_data(watch->monitors[i], watch);
        g_file_monitor_cancel(watch->monitors[i]);
        g_object_unref(watch->monitors[i]);
    }
    g_clear_handle_id(&watch->settling, g_source_remove);
    g_free(watch);
}
