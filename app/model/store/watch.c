/* Reports when a file may have changed on disk. */
#include "model/store/watch.h"

#include <stdlib.h>

#define FILE_KEY "rt-file"

/* This delay lets an editor that saves in several steps finish. */
enum {
    SETTLE_MS = 80
};

struct RtWatch {
    GFileMonitor *monitors[2];
    guint timeout_id;
    RtWatchFunc touched;
    gpointer user_data;
};

static gboolean report_change(gpointer data)
{
    RtWatch *watch = data;
    watch->timeout_id = 0;
    watch->touched(watch->user_data);
    return G_SOURCE_REMOVE;
}

static void on_changed(GFileMonitor *monitor, GFile *changed, G_GNUC_UNUSED GFile *other,
                       G_GNUC_UNUSED GFileMonitorEvent event, RtWatch *watch)
{
    GFile *file = g_object_get_data(G_OBJECT(monitor), FILE_KEY);
    if (!g_file_equal(file, changed) && !g_file_has_parent(file, changed))
        return;
    g_clear_handle_id(&watch->timeout_id, g_source_remove);
    watch->timeout_id = g_timeout_add(SETTLE_MS, report_change, watch);
}

GFileMonitor *rt_watch_monitor_folder(GFile *folder)
{
    return g_file_test(g_file_peek_path(folder), G_FILE_TEST_IS_DIR)
               ? g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, NULL, NULL)
               : NULL;
}

/* Watches the file's folder, because a monitor on the file would miss the folder being moved. */
static GFileMonitor *monitor_path(RtWatch *watch, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFile) folder = g_file_get_parent(file);
    GFileMonitor *monitor = folder ? rt_watch_monitor_folder(folder) : NULL;
    if (!monitor)
        return NULL;
    g_object_set_data_full(G_OBJECT(monitor), FILE_KEY, g_steal_pointer(&file), g_object_unref);
    g_signal_connect(monitor, "changed", G_CALLBACK(on_changed), watch);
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
    g_clear_handle_id(&watch->timeout_id, g_source_remove);
    g_free(watch);
}
