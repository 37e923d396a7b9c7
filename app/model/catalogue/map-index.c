/* Keeps the catalogue in step with the maps folder. */
#include "model/catalogue/map-index.h"

#include "model/io/cancel.h"
#include "model/io/signals.h"
#include "model/store/folders.h"
#include "model/store/watch.h"

/* While files keep changing, the watch updates the index only this often. */
enum {
    DELAY_MS = 300
};

static RtSignal changed_signal;

struct _RtMapIndex {
    GObject parent;
    char *data_folder;
    GPtrArray *sections;
    RtWatch *watch;       /* reports when maps/ itself is made or removed; NULL until the start */
    GHashTable *monitors; /* from a folder's name to its GFileMonitor */
    GHashTable *noticed;  /* the names that the monitors have reported within the delay */
    guint delay;
    GHashTable *touched;    /* the names for the next update */
    GCancellable *updating; /* NULL unless an update is under way */
};

G_DEFINE_FINAL_TYPE(RtMapIndex, rt_map_index, G_TYPE_OBJECT)

typedef struct {
    char *data_folder;
    GPtrArray *sections;
    GStrv names;
} Update;

static void free_update(gpointer data)
{
    Update *update = data;
    g_free(update->data_folder);
    g_ptr_array_unref(update->sections);
    g_strfreev(update->names);
    g_free(update);
}

/* Empties a set of names, and returns them. */
static GStrv take_names(GHashTable *set)
{
    GStrv names = (GStrv)g_hash_table_get_keys_as_array(set, NULL);
    g_hash_table_steal_all(set);
    return names;
}

static void update_in_thread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                             G_GNUC_UNUSED GCancellable *cancellable)
{
    const Update *update = data;
    g_task_return_pointer(task,
                          rt_catalogue_update(update->sections, update->data_folder,
                                              (const char *const *)update->names),
                          (GDestroyNotify)g_ptr_array_unref);
}

static void updated(GObject *source, GAsyncResult *result, gpointer data);

static void update_if_due(RtMapIndex *self)
{
    if (self->updating || g_hash_table_size(self->touched) == 0)
        return;
    Update *update = g_new(Update, 1);
    *update = (Update){g_strdup(self->data_folder),
                       g_ptr_array_ref(rt_map_index_get_sections(self)), take_names(self->touched)};
    self->updating = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->updating, updated, self);
    g_task_set_task_data(task, update, free_update);
    g_task_run_in_thread(task, update_in_thread);
}

static void on_changed(RtMapIndex *self, GFile *file);

static void free_monitor(gpointer monitor)
{
    g_file_monitor_cancel(monitor);
    g_object_run_dispose(monitor);
    g_object_unref(monitor);
}

/* A folder is watched anew before it is listed, so no change to it is missed. Its old monitor goes
 * first, or the new one would share it and follow a folder that has been replaced. */
static void mark(RtMapIndex *self, const char *name)
{
    g_autofree char *above = g_path_get_dirname(name);
    g_autoptr(GFile) folder = g_file_new_build_filename(self->data_folder, name, NULL);
    const gboolean everything = g_str_equal(name, RT_MAPS_FOLDER);
    g_hash_table_add(self->touched, g_strdup(name));
    g_hash_table_remove(self->monitors, name);
    GFileMonitor *monitor =
        everything || g_str_equal(above, RT_MAPS_FOLDER) ? rt_watch_monitor_folder(folder) : NULL;
    if (monitor) {
        g_signal_connect_swapped(monitor, "changed", G_CALLBACK(on_changed), self);
        g_hash_table_insert(self->monitors, g_strdup(name), monitor);
    }
    const GPtrArray *sections = rt_map_index_get_sections(self);
    for (guint i = 0; everything && i < sections->len; i++)
        if (((RtSection *)sections->pdata[i])->kind == RT_SECTION_COLLECTION)
            mark(self, ((RtSection *)sections->pdata[i])->folder);
}

static void updated(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data)
{
    GPtrArray *sections = g_task_propagate_pointer(G_TASK(result), NULL);
    if (!sections)
        return;
    RtMapIndex *self = data;
    g_ptr_array_unref(self->sections);
    self->sections = sections;
    g_clear_object(&self->updating);
    for (guint i = 0; i < sections->len; i++) {
        const RtSection *section = sections->pdata[i];
        if (section->kind == RT_SECTION_COLLECTION &&
            !g_hash_table_contains(self->monitors, section->folder)) {
            mark(self, section->folder);
            /* A folder that cannot be watched would be listed again without end. */
            if (!g_hash_table_contains(self->monitors, section->folder))
                g_hash_table_remove(self->touched, section->folder);
        }
    }
    update_if_due(self);
    rt_signal_emit(self, &changed_signal);
}

static gboolean mark_noticed(gpointer data)
{
    RtMapIndex *self = data;
    g_auto(GStrv) names = take_names(self->noticed);
    self->delay = 0;
    for (char **name = names; *name; name++)
        mark(self, *name);
    update_if_due(self);
    return G_SOURCE_REMOVE;
}

static void on_changed(RtMapIndex *self, GFile *file)
{
    g_autoptr(GFile) data_folder = g_file_new_for_path(self->data_folder);
    g_hash_table_add(self->noticed, g_file_get_relative_path(data_folder, file));
    if (!self->delay)
        self->delay = g_timeout_add(DELAY_MS, mark_noticed, self);
}

static void touch_everything(gpointer self)
{
    mark(self, RT_MAPS_FOLDER);
    update_if_due(self);
}

void rt_map_index_start(RtMapIndex *self)
{
    if (self->watch)
        return;
    g_autofree char *maps = g_build_filename(self->data_folder, RT_MAPS_FOLDER, NULL);
    self->watch = rt_watch_new(maps, touch_everything, self);
    touch_everything(self);
}

void rt_map_index_touch(RtMapIndex *self, const char *name)
{
    const gboolean everything = g_str_equal(name, RT_MAPS_FOLDER);
    if (self->watch && (everything || g_str_has_prefix(name, RT_MAPS_FOLDER "/")))
        mark(self, name);
    rt_map_index_start(self);
    update_if_due(self);
}

gboolean rt_map_index_is_current(RtMapIndex *self)
{
    return self->watch && !self->updating;
}

GPtrArray *rt_map_index_get_sections(RtMapIndex *self)
{
    if (!self->sections)
        self->sections = rt_catalogue_list(NULL, RT_NO_DAY);
    return self->sections;
}

RtMapIndex *rt_map_index_new(const char *data_folder)
{
    RtMapIndex *self = g_object_new(RT_TYPE_MAP_INDEX, NULL);
    self->data_folder = g_strdup(data_folder);
    return self;
}

static void rt_map_index_finalize(GObject *object)
{
    RtMapIndex *self = RT_MAP_INDEX(object);
    rt_cancel(&self->updating);
    g_clear_handle_id(&self->delay, g_source_remove);
    g_clear_pointer(&self->watch, rt_watch_free);
    g_clear_pointer(&self->sections, g_ptr_array_unref);
    g_hash_table_unref(self->monitors);
    g_hash_table_unref(self->noticed);
    g_hash_table_unref(self->touched);
    g_free(self->data_folder);
    G_OBJECT_CLASS(rt_map_index_parent_class)->finalize(object);
}

static void rt_map_index_class_init(RtMapIndexClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_map_index_finalize;
    changed_signal = rt_signal_new(klass, "changed", 0);
}

static void rt_map_index_init(RtMapIndex *self)
{
    self->monitors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_monitor);
    self->noticed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->touched = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}
