/* Reports when anything in the maps folder or its subfolders may have changed. */
#include "model/store/maps-folder-watch.h"

#include "model/store/folders.h"

enum {
    DELAY_MS = 300
};

struct RtMapsFolderWatch {
    char *data_folder;
    RtWatch *maps; /* reports when maps/ itself is created or removed */
    GPtrArray *monitors;
    guint timeout_id;
    RtWatchFunc touched;
    gpointer user_data;
};

static void free_monitor(gpointer monitor)
{
    g_file_monitor_cancel(monitor);
    g_object_run_dispose(monitor);
    g_object_unref(monitor);
}

static GPtrArray *new_monitors(void)
{
    return g_ptr_array_new_with_free_func(free_monitor);
}

/* A folder may have been replaced, so `touched` adds them all again. The old monitors stay alive
 * until it returns, so that no change is missed. */
static gboolean report_changes(gpointer data)
{
    RtMapsFolderWatch *self = data;
    g_autoptr(GPtrArray) old = self->monitors;
    self->monitors = new_monitors();
    self->timeout_id = 0;
    self->touched(self->user_data);
    return G_SOURCE_REMOVE;
}

static void on_changed(gpointer data)
{
    RtMapsFolderWatch *self = data;
    if (!self->timeout_id)
        self->timeout_id = g_timeout_add(DELAY_MS, report_changes, self);
}

void rt_maps_folder_watch_add(RtMapsFolderWatch *self, const char *name)
{
    g_autoptr(GFile) folder = g_file_new_build_filename(self->data_folder, name, NULL);
    GFileMonitor *monitor = rt_watch_monitor_folder(folder);
    if (!monitor)
        return;
    g_signal_connect_swapped(monitor, "changed", G_CALLBACK(on_changed), self);
    g_ptr_array_add(self->monitors, monitor);
}

RtMapsFolderWatch *rt_maps_folder_watch_new(const char *data_folder, RtWatchFunc touched,
                                            gpointer user_data)
{
    RtMapsFolderWatch *self = g_new(RtMapsFolderWatch, 1);
    g_autofree char *maps = g_build_filename(data_folder, RT_MAPS_FOLDER, NULL);
    *self = (RtMapsFolderWatch){.data_folder = g_strdup(data_folder),
                                .maps = rt_watch_new(maps, on_changed, self),
                                .monitors = new_monitors(),
                                .touched = touched,
                                .user_data = user_data};
    return self;
}

void rt_maps_folder_watch_free(RtMapsFolderWatch *self)
{
    g_clear_handle_id(&self->timeout_id, g_source_remove);
    rt_watch_free(self->maps);
    g_ptr_array_unref(self->monitors);
    g_free(self->data_folder);
    g_free(self);
}
