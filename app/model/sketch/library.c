/* Runs the library tasks, which add, copy, rename, move, delete and export the player's maps. */
#include "model/sketch/library.h"

#include "model/io/file.h"
#include "model/io/signals.h"
#include "model/map/map-listing.h"
#include "model/map/packing.h"
#include "model/map/title.h"
#include "model/players/profiles.h"
#include "model/store/folders.h"

#include <glib/gi18n.h>

static RtSignal moved_signal;
static guint reported_signal;

struct _RtLibrary {
    GObject parent;
    RtStore *store;
    RtMapIndex *index;
    guint n_tasks;      /* that are under way */
    GHashTable *kept;   /* the original names of the maps saved by rt_library_keep() */
    GPtrArray *deleted; /* of GStrv: a deleted item's old name, and its name in deleted/ */
    char *last_collection;
};

G_DEFINE_FINAL_TYPE(RtLibrary, rt_library, G_TYPE_OBJECT)

/* One library task. The middle fields are its arguments; the queue's thread fills in the report. */
typedef struct {
    RtLibrary *library;
    const char *data_folder;

    RtAddMode mode;
    int steps;
    RtMapEntry *entry;
    RtPattern *pattern;
    GPtrArray *sections;
    char *name;
    char *new_name;

    RtLibraryReport report;
} Job;

static gboolean is_collection(const char *data_folder, const char *name)
{
    g_autofree char *path = g_build_filename(data_folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_IS_DIR);
}

static void report_name(Job *job, const char *name)
{
    g_autofree char *folder = g_path_get_dirname(name);
    job->report.title = is_collection(job->data_folder, name) ? g_filename_display_basename(name)
                                                              : rt_file_title(name);
    if (!job->report.added_maps.first && job->report.task != RT_TASK_DELETE)
        job->report.added_maps.first = g_strdup(name);
    if (!job->report.added_maps.collection && strchr(folder, '/'))
        job->report.added_maps.collection = g_filename_display_basename(folder);
}

static void add_packs(Job *job, const GPtrArray *packs)
{
    if (packs && rt_collection_add(job->data_folder, packs, job->mode, &job->report.added_maps,
                                   &job->report.error))
        report_name(job, job->report.added_maps.first);
}

static void add(gpointer data)
{
    Job *job = data;
    g_autoptr(GPtrArray) packs = rt_packing_gather((const char *const *)job->report.paths,
                                                   &job->report.reading, &job->report.error);
    const RtPack *differing =
        packs && job->mode == RT_ADD_ASK
            ? rt_collection_find_differing(job->data_folder, packs, &job->report.added_maps)
            : NULL;
    if (differing) {
        job->report.task = RT_TASK_ASK;
        job->report.title = g_strdup(differing->title);
    } else {
        add_packs(job, packs);
    }
}

/* Returns the name of one of the player's maps that has the job's pattern, or NULL. A link does not
 * count, because its target may change. */
static const char *find_own(Job *job)
{
    if (!job->sections)
        job->sections = rt_catalogue_list(job->data_folder, RT_NO_DAY);
    g_autoptr(GPtrArray) entries = rt_catalogue_flatten(job->sections);
    g_autofree char *identity = rt_pattern_identity(job->pattern);
    for (guint i = 0; i < entries->len; i++) {
        const RtMapEntry *entry = entries->pdata[i];
        if (entry->kind != RT_MAP_OWN ||
            !g_str_equal(rt_map_entry_identify(entry, job->data_folder), identity))
            continue;
        g_autofree char *path = rt_map_entry_get_path(entry, job->data_folder);
        if (rt_map_file_holds(path, job->pattern) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            return entry->name;
    }
    return NULL;
}

static void keep(gpointer data)
{
    Job *job = data;
    const char *existing = find_own(job);
    if (existing) {
        job->report.added_maps.known = 1;
        report_name(job, existing);
        return;
    }
    g_autoptr(RtPack) pack = rt_pack_new(NULL);
    g_autoptr(GPtrArray) packs = g_ptr_array_new();
    rt_pack_add(pack, job->entry->title, job->pattern);
    g_ptr_array_add(packs, pack);
    add_packs(job, packs);
}

static void duplicate(gpointer data)
{
    Job *job = data;
    GError **error = &job->report.error;
    g_autoptr(RtPattern) pattern = rt_map_entry_load(job->entry, job->data_folder, NULL, error);
    g_autofree char *folder = job->entry->kind == RT_MAP_OWN ? g_path_get_dirname(job->entry->name)
                                                             : g_strdup(RT_MAPS_FOLDER);
    g_autofree char *name =
        pattern ? rt_maps_folder_put(job->data_folder, folder, job->entry->title, pattern, error)
                : NULL;
    if (name)
        report_name(job, name);
}

static void move(gpointer data)
{
    Job *job = data;
    /* Deleting and restoring must not fail because the name is taken, so they pick a free one. */
    if (job->report.task == RT_TASK_DELETE || job->report.task == RT_TASK_RESTORE) {
        g_autofree char *wanted = job->new_name;
        job->new_name = rt_maps_folder_find_free_name(job->data_folder, wanted);
    }
    const gboolean deleting = job->report.task == RT_TASK_DELETE;
    if (deleting)
        report_name(job, job->name);
    if (rt_maps_folder_move(job->data_folder, job->name, job->new_name, &job->report.error) &&
        !deleting)
        report_name(job, job->new_name);
}

static void reorder(gpointer data)
{
    Job *job = data;
    job->report.place = rt_maps_folder_reorder(job->data_folder, job->name, job->new_name,
                                               job->steps, &job->report.error);
    if (job->report.place)
        report_name(job, job->name);
}

static void export_folder(gpointer data)
{
    Job *job = data;
    g_autofree char *folder = g_build_filename(job->data_folder, job->name, NULL);
    g_autofree char *title =
        g_str_equal(job->name, RT_MAPS_FOLDER) ? rt_file_title(job->new_name) : NULL;
    job->report.title = g_filename_display_basename(job->new_name);
    job->report.added_maps.added =
        rt_packing_export(folder, title, job->new_name, &job->report.reading, &job->report.error);
}

/* The index hears at once of the maps that the report is about. Its watch finds any others. */
static void touch_index(RtLibrary *self, const Job *job)
{
    const RtAddedMaps *added = &job->report.added_maps;
    g_autofree char *collection =
        job->report.paths && added->collection ? g_path_get_dirname(added->first) : NULL;
    if (job->name && job->report.task != RT_TASK_EXPORT)
        rt_map_index_touch(self->index, job->name);
    if (added->first)
        rt_map_index_touch(self->index, collection ? collection : added->first);
}

static void record_success(RtLibrary *self, const Job *job)
{
    RT_HOLD_SIGNALS;
    const RtLibraryTask task = job->report.task;
    touch_index(self, job);
    if (task == RT_TASK_KEEP) {
        g_hash_table_add(self->kept, g_strdup(job->entry->name));
    } else if (task == RT_TASK_DELETE) {
        g_hash_table_remove_all(self->kept);
        g_ptr_array_add(self->deleted, g_strdupv((char *[]){job->name, job->new_name, NULL}));
    } else if (task == RT_TASK_RENAME || task == RT_TASK_MOVE) {
        rt_profiles_follow_move(self->store, job->name, job->new_name);
        rt_signal_emit(self, &moved_signal, job->name, job->new_name);
    }
}

static void done(gpointer data)
{
    g_autofree Job *job = data;
    g_autoptr(RtLibrary) self = job->library;
    gboolean handled = FALSE;
    self->n_tasks--;
    if (!job->report.error)
        record_success(self, job);
    /* This signal returns a value, so it cannot be delayed. No model changes after it. */
    g_signal_emit(self, reported_signal, 0, &job->report, &handled);
    g_strfreev(job->report.paths);
    g_clear_pointer(&job->entry, rt_map_entry_unref);
    g_clear_pointer(&job->pattern, rt_pattern_unref);
    g_clear_pointer(&job->sections, g_ptr_array_unref);
    g_free(job->name);
    g_free(job->new_name);
    g_clear_error(&job->report.error);
    rt_read_report_clear(&job->report.reading);
    g_free(job->report.title);
    rt_added_maps_clear(&job->report.added_maps);
}

/* Takes ownership of the fields of `job`. */
static void queue_task(RtLibrary *self, RtLibraryTask task, RtJobFunc work, Job job)
{
    job.library = g_object_ref(self);
    job.data_folder = rt_store_get_folder(self->store);
    job.report.task = task;
    self->n_tasks++;
    rt_queue_push(rt_store_get_maps_queue(self->store), work, done, g_memdup2(&job, sizeof job));
}

void rt_library_add(RtLibrary *self, const char *const *paths, RtAddMode mode)
{
    queue_task(self, mode == RT_ADD_UPDATE ? RT_TASK_UPDATE : RT_TASK_ADD, add,
               (Job){.mode = mode, .report.paths = g_strdupv((char **)paths)});
}

void rt_library_keep(RtLibrary *self, const RtMapEntry *entry, const RtPattern *pattern)
{
    Job job = {.entry = rt_map_entry_ref(entry), .pattern = rt_pattern_ref(pattern)};
    if (self->n_tasks == 0 && rt_map_index_is_current(self->index))
        job.sections = g_ptr_array_ref(rt_map_index_get_sections(self->index));
    queue_task(self, RT_TASK_KEEP, keep, job);
}

gboolean rt_library_has(RtLibrary *self, const RtMapEntry *entry)
{
    return entry->kind == RT_MAP_TRACE || entry->kind == RT_MAP_BUNDLED ||
           entry->kind == RT_MAP_OWN || g_hash_table_contains(self->kept, entry->name);
}

void rt_library_duplicate(RtLibrary *self, const RtMapEntry *entry)
{
    queue_task(self, RT_TASK_DUPLICATE, duplicate, (Job){.entry = rt_map_entry_ref(entry)});
}

static gboolean queue_move(RtLibrary *self, RtLibraryTask task, const char *name,
                           const char *new_name, GError **error)
{
    if (g_str_equal(name, new_name))
        return TRUE;
    if (!rt_maps_folder_check_free(rt_store_get_folder(self->store), new_name, error))
        return FALSE;
    queue_task(self, task, move, (Job){.name = g_strdup(name), .new_name = g_strdup(new_name)});
    return TRUE;
}

gboolean rt_library_rename(RtLibrary *self, const char *name, const char *title, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(name);
    g_autofree char *new_name = g_strconcat(
        folder, "/", title,
        is_collection(rt_store_get_folder(self->store), name) ? NULL : RT_MAP_ENDING, NULL);
    return rt_title_check(title, error) && queue_move(self, RT_TASK_RENAME, name, new_name, error);
}

gboolean rt_library_move(RtLibrary *self, const char *name, const char *collection, GError **error)
{
    g_autofree char *file = g_path_get_basename(name);
    g_autofree char *new_name =
        g_build_filename(RT_MAPS_FOLDER, collection ? collection : "", file, NULL);
    if ((collection && !rt_title_check(collection, error)) ||
        !queue_move(self, RT_TASK_MOVE, name, new_name, error))
        return FALSE;
    g_autofree char *earlier = self->last_collection;
    self->last_collection = g_strdup(collection ? collection : earlier);
    return TRUE;
}

void rt_library_reorder(RtLibrary *self, const char *name, const char *target, int steps)
{
    queue_task(self, RT_TASK_REORDER, reorder,
               (Job){.name = g_strdup(name), .new_name = g_strdup(target), .steps = steps});
}

const char *rt_library_get_last_collection(RtLibrary *self)
{
    return self->last_collection ? self->last_collection : _("New Collection");
}

void rt_library_delete(RtLibrary *self, const char *name)
{
    g_autofree char *file = g_path_get_basename(name);
    queue_task(
        self, RT_TASK_DELETE, move,
        (Job){.name = g_strdup(name), .new_name = g_build_filename(RT_DELETED_FOLDER, file, NULL)});
}

gboolean rt_library_can_undo(RtLibrary *self)
{
    return self->deleted->len > 0;
}

void rt_library_undo(RtLibrary *self)
{
    g_return_if_fail(rt_library_can_undo(self));
    g_auto(GStrv) names = g_ptr_array_steal_index(self->deleted, self->deleted->len - 1);
    queue_task(self, RT_TASK_RESTORE, move,
               (Job){.name = g_strdup(names[1]), .new_name = g_strdup(names[0])});
}

void rt_library_export(RtLibrary *self, const char *folder, const char *path)
{
    queue_task(self, RT_TASK_EXPORT, export_folder,
               (Job){.name = g_strdup(folder),
                     .new_name = rt_file_has_ending(path, RT_PACK_ENDING)
                                     ? g_strdup(path)
                                     : rt_file_add_ending(path, RT_PACK_ENDING)});
}

RtLibrary *rt_library_new(RtStore *store)
{
    RtLibrary *self = g_object_new(RT_TYPE_LIBRARY, NULL);
    self->store = store;
    self->index = rt_map_index_new(rt_store_get_folder(store));
    return self;
}

RtMapIndex *rt_library_get_index(RtLibrary *self)
{
    return self->index;
}

static void rt_library_finalize(GObject *object)
{
    g_object_unref(RT_LIBRARY(object)->index);
    g_free(RT_LIBRARY(object)->last_collection);
    g_hash_table_unref(RT_LIBRARY(object)->kept);
    g_ptr_array_unref(RT_LIBRARY(object)->deleted);
    G_OBJECT_CLASS(rt_library_parent_class)->finalize(object);
}

static void rt_library_class_init(RtLibraryClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_library_finalize;
    moved_signal = rt_signal_new(klass, "moved", 2, G_TYPE_STRING, G_TYPE_STRING);
    reported_signal = g_signal_new("reported", RT_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0,
                                   g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1,
                                   G_TYPE_POINTER);
}

static void rt_library_init(RtLibrary *self)
{
    self->kept = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->deleted = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
}
