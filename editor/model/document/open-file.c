/* Loads and saves the file that a window edits, and watches it for outside changes. */
#include "editor/model/document/open-file.h"

#include "editor/model/document/map-saver.h"
#include "editor/model/document/moved-file.h"
#include "model/io/error.h"
#include "model/io/file.h"
#include "model/io/lock.h"
#include "model/io/signals.h"
#include "model/map/map-file.h"
#include "model/map/map-listing.h"
#include "model/map/title.h"
#include "model/store/folders.h"
#include "model/store/maps-folder.h"
#include "model/store/watch.h"

#include <glib/gi18n.h>

enum {
    DRAFT_DELAY_MS = 400
};
enum {
    PATH_CHANGED,
    LOADED,
    SAVED,
    CHANGED_ON_DISK,
    DRAFTED,
    N_SIGNALS
};
static RtSignal signals[N_SIGNALS];

struct _RtOpenFile {
    GObject parent;
    RtQueue *queue;
    char *data_folder;
    char *maps_folder;
    char *trace_path;

    RtDocument *document;
    char *path;
    RtOpenFileState state;
    GBytes *on_disk; /* as last read or saved; NULL if there was no file */
    char *identity;  /* of that file, to find it again if it moves; or NULL */
    gboolean warned; /* "changed-on-disk" was the last word on the file */
    RtWatch *watch;
    guint saves_under_way;
    char *choice_path; /* of the last save that returned RT_SAVE_ASK_COPY */
    RtRecovery *recovery;
    guint draft_timeout;
};

G_DEFINE_FINAL_TYPE(RtOpenFile, rt_open_file, G_TYPE_OBJECT)

static gboolean is_trace(const RtOpenFile *self, const char *path)
{
    return rt_file_same(path, self->trace_path);
}

static char *checksum_of(GBytes *contents)
{
    return contents ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, contents) : NULL;
}

void rt_open_file_keep_draft(RtOpenFile *self)
{
    g_autofree char *base = self->state == RT_OPEN_FILE_OWN ? checksum_of(self->on_disk) : NULL;
    g_clear_handle_id(&self->draft_timeout, g_source_remove);
    rt_recovery_keep(self->recovery, self->document, self->path, base);
}

void rt_open_file_discard_draft(RtOpenFile *self)
{
    g_clear_handle_id(&self->draft_timeout, g_source_remove);
    rt_recovery_discard(self->recovery);
}

static void drafted(gpointer self, const GError *error)
{
    rt_signal_emit(self, &signals[DRAFTED], error);
}

static gboolean draft_is_due(gpointer self)
{
    RT_OPEN_FILE(self)->draft_timeout = 0;
    rt_open_file_keep_draft(self);
    return G_SOURCE_REMOVE;
}

static void document_changed(RtOpenFile *self, const RtRect *cells)
{
    if (rt_rect_area(*cells) && !self->draft_timeout)
        self->draft_timeout = g_timeout_add(DRAFT_DELAY_MS, draft_is_due, self);
}

/* The game writes the default square on its first start, which is not a change worth reporting. */
static gboolean is_default_map(GBytes *contents)
{
    g_autoptr(RtPattern) square = rt_map_format.fresh();
    g_autofree char *text = rt_map_format.print(square);
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return rt_file_contents_equal(contents, bytes);
}

static gboolean changed_on_disk(const RtOpenFile *self)
{
    if (self->state != RT_OPEN_FILE_OWN || self->saves_under_way)
        return FALSE;
    g_autoptr(GBytes) now = rt_file_read(self->path, NULL);
    return !rt_file_contents_equal(now, self->on_disk) && (self->on_disk || !is_default_map(now));
}

static void file_event(gpointer data);

static void set_path(RtOpenFile *self, const char *path, RtOpenFileState state, GBytes *on_disk)
{
    g_autofree char *old_path = self->path;
    g_autoptr(GBytes) old_bytes = self->on_disk;
    self->path = g_strdup(path);
    self->state = state;
    self->on_disk = on_disk ? g_bytes_ref(on_disk) : NULL;
    self->warned = FALSE;
    g_free(self->identity);
    self->identity = on_disk ? rt_moved_file_identify(self->path) : NULL;
    g_clear_pointer(&self->watch, rt_watch_free);
    self->watch = rt_watch_new(self->path, file_event, self);
    rt_signal_emit(self, &signals[PATH_CHANGED]);
}

/* The Home Map is a place and not a file, so a sheet that edits it stays with that name. */
static void follow_move(RtOpenFile *self)
{
    if (!self->identity || self->state != RT_OPEN_FILE_OWN || is_trace(self, self->path) ||
        !changed_on_disk(self))
        return;
    g_autofree char *path =
        rt_moved_file_find(self->path, self->maps_folder, self->identity, self->on_disk);
    if (!path)
        return;
    set_path(self, path, RT_OPEN_FILE_OWN, self->on_disk);
    rt_open_file_keep_draft(self);
}

static void file_event(gpointer data)
{
    RT_HOLD_SIGNALS;
    RtOpenFile *self = data;
    follow_move(self);
    const gboolean was_warned = self->warned;
    self->warned = changed_on_disk(self);
    if (self->warned || was_warned)
        rt_signal_emit(self, &signals[self->warned ? CHANGED_ON_DISK : PATH_CHANGED]);
}

static void take_document(RtOpenFile *self, RtDocument *document, const RtLoadReport *report)
{
    g_autoptr(RtDocument) old = self->document;
    if (old)
        g_signal_handlers_disconnect_by_data(old, self);
    self->document = document;
    rt_signal_follow(document, "changed", G_CALLBACK(document_changed), self);
    rt_open_file_keep_draft(self);
    rt_signal_emit(self, &signals[LOADED], report);
}

void rt_open_file_load(RtOpenFile *self, const char *path)
{
    RT_HOLD_SIGNALS;
    g_autoptr(GError) error = NULL;
    g_auto(RtReadReport) reading = {0};
    g_autoptr(GBytes) bytes = path ? rt_file_read(path, &error) : NULL;
    g_autoptr(RtPattern) pattern =
        bytes ? rt_format_decode(&rt_map_format, bytes, path, &reading, &error) : NULL;
    if (g_error_matches(error, RT_ERROR, RT_ERROR_MISSING))
        g_clear_error(&error);

    if (path)
        set_path(self, path, error ? RT_OPEN_FILE_UNREADABLE : RT_OPEN_FILE_OWN, bytes);
    else
        set_path(self, self->trace_path, RT_OPEN_FILE_REPLACES, NULL);
    take_document(self, rt_document_new(pattern),
                  &(RtLoadReport){pattern != NULL, error, reading.notes});
}

void rt_open_file_load_copy(RtOpenFile *self, const RtPattern *pattern, const char *title)
{
    RT_HOLD_SIGNALS;
    g_autofree char *safe_title = rt_title_make_valid(title);
    g_autofree char *path = rt_map_listing_unused_path(self->maps_folder, safe_title);
    set_path(self, path, RT_OPEN_FILE_OWN, NULL);
    take_document(self, rt_document_new_centred(pattern), &(RtLoadReport){0});
}

void rt_open_file_recover(RtOpenFile *self, RtRecovery *found)
{
    RT_HOLD_SIGNALS;
    const RtDraft *draft = rt_recovery_get_draft(found);
    RtDocument *document = rt_document_new(draft->pattern);
    rt_document_resize(document, draft->width, draft->height);
    rt_document_mark_saved(document, RT_NO_REVISION);
    /* The recovery file that was found becomes this window's own, so the work always has one. */
    rt_recovery_discard(self->recovery);
    rt_recovery_free(self->recovery);
    self->recovery = found;
    rt_recovery_listen(found, drafted, self);
    /* If the file has changed since the crash, it is treated like any other change on disk. */
    const gboolean fresh = !draft->base && is_trace(self, draft->path);
    g_autoptr(GBytes) now = draft->base ? rt_file_read(draft->path, NULL) : NULL;
    g_autofree char *sum = checksum_of(now);
    set_path(self, draft->path, fresh ? RT_OPEN_FILE_REPLACES : RT_OPEN_FILE_OWN,
             g_strcmp0(sum, draft->base) == 0 ? now : NULL);
    take_document(self, document, &(RtLoadReport){0});
}

gboolean rt_open_file_start_afresh(RtOpenFile *self, GError **error)
{
    g_return_val_if_fail(self->state == RT_OPEN_FILE_UNREADABLE, FALSE);
    if (!rt_file_set_aside(self->path, NULL, error))
        return FALSE;
    set_path(self, self->path, RT_OPEN_FILE_OWN, NULL);
    return TRUE;
}

typedef enum {
    SAVE_SETS_PATH = 1 << 0, /* the saved file becomes the open file */
    SAVE_KEEPS = 1 << 1,     /* the map that is replaced is copied to maps/ */
    SAVE_ASKS = 1 << 2,      /* ask before replacing a shape that has records */
} SaveFlags;

/* A queued save. The queue's thread reads the second group of fields and fills in the third. From
 * `file` it uses only what never changes: the queue and the path of maps/. */
typedef struct {
    RtOpenFile *file;
    RtDocument *document;
    guint64 revision;
    gboolean sets_path;
    gboolean old_has_records;

    RtPattern *pattern;
    char *path;
    const char *keep_in;
    gboolean locks; /* set for trace.txt, which the game also writes */

    GBytes *written;
    gboolean kept_old;
    GError *error;
} Save;

static void write_map(gpointer data)
{
    Save *save = data;
    g_autoptr(RtLock) lock =
        save->locks ? rt_lock_folder_of(save->path, save->file->queue, &save->error) : NULL;
    if (save->error)
        rt_error_name_file(&save->error, save->path);
    else
        save->written =
            rt_map_save(save->path, save->pattern, save->keep_in, &save->kept_old, &save->error);
}

static void map_written(gpointer data)
{
    RT_HOLD_SIGNALS;
    Save *save = data;
    g_autoptr(RtOpenFile) self = save->file;
    const gboolean path_set = save->sets_path && save->written && save->document == self->document;
    self->saves_under_way--;
    if (path_set) {
        set_path(self, save->path, RT_OPEN_FILE_OWN, save->written);
        rt_document_mark_saved(self->document, save->revision);
        rt_open_file_keep_draft(self);
    }
    rt_signal_emit(self, &signals[SAVED],
                   &(RtSaveReport){save->path, save->error, path_set, save->kept_old,
                                   rt_grid_count_pieces(save->pattern->grid),
                                   save->old_has_records});
    g_object_unref(save->document);
    rt_pattern_unref(save->pattern);
    g_clear_pointer(&save->written, g_bytes_unref);
    g_clear_error(&save->error);
    g_free(save->path);
    g_free(save);
}

static RtSaveStart begin_save(RtOpenFile *self, const char *path, SaveFlags flags)
{
    if (rt_document_get_count(self->document) == 0)
        return RT_SAVE_EMPTY;
    g_autoptr(RtPattern) pattern = rt_document_new_pattern(self->document);
    const gboolean old_has_records =
        flags & SAVE_ASKS && rt_map_save_leaves_records(path, pattern, self->data_folder);
    /* Saving to trace.txt never asks, so its old shape is copied to maps/ instead. */
    if (old_has_records && is_trace(self, path))
        flags |= SAVE_KEEPS;
    if (old_has_records && !(flags & SAVE_KEEPS)) {
        g_free(self->choice_path);
        self->choice_path = g_strdup(path);
        return RT_SAVE_ASK_COPY;
    }
    Save *save = g_new(Save, 1);
    *save = (Save){
        .file = g_object_ref(self),
        .document = g_object_ref(self->document),
        .revision = rt_document_get_revision(self->document),
        .sets_path = (flags & SAVE_SETS_PATH) != 0,
        .old_has_records = old_has_records,
        .pattern = g_steal_pointer(&pattern),
        .path = g_strdup(path),
        .keep_in = flags & SAVE_KEEPS ? self->maps_folder : NULL,
        .locks = is_trace(self, path),
    };
    self->saves_under_way++;
    rt_queue_push(self->queue, write_map, map_written, save);
    return RT_SAVE_BEGUN;
}

RtSaveStart rt_open_file_save_over(RtOpenFile *self)
{
    return begin_save(self, self->path, SAVE_SETS_PATH | SAVE_KEEPS);
}

RtSaveStart rt_open_file_save(RtOpenFile *self)
{
    if (rt_document_get_count(self->document) == 0)
        return RT_SAVE_EMPTY;
    if (self->state == RT_OPEN_FILE_UNREADABLE)
        return RT_SAVE_ASK_NAME;
    follow_move(self);
    if (changed_on_disk(self) && g_file_test(self->path, G_FILE_TEST_EXISTS))
        return RT_SAVE_ASK_OVERWRITE;
    return begin_save(self, self->path,
                      SAVE_SETS_PATH | SAVE_ASKS |
                          (self->state == RT_OPEN_FILE_OWN ? 0 : SAVE_KEEPS));
}

RtSaveStart rt_open_file_save_as(RtOpenFile *self, const char *chosen)
{
    if (self->state == RT_OPEN_FILE_OWN && rt_file_same(chosen, self->path))
        return rt_open_file_save(self);
    /* The gallery lists only .txt files. */
    const gboolean bare =
        !rt_file_has_ending(chosen, RT_MAP_ENDING) && !g_file_test(chosen, G_FILE_TEST_EXISTS);
    g_autofree char *path = bare ? rt_file_add_ending(chosen, RT_MAP_ENDING) : g_strdup(chosen);
    const gboolean keeps =
        rt_file_same(path, self->path) ? self->state != RT_OPEN_FILE_OWN : is_trace(self, path);
    return begin_save(self, path, SAVE_SETS_PATH | SAVE_ASKS | (keeps ? SAVE_KEEPS : 0));
}

RtSaveStart rt_open_file_save_as_chosen(RtOpenFile *self, gboolean copy)
{
    g_return_val_if_fail(self->choice_path, RT_SAVE_EMPTY);
    g_autofree char *folder = g_path_get_dirname(self->choice_path);
    g_autofree char *title = rt_file_title(self->choice_path);
    g_autofree char *beside = rt_map_listing_unused_path(folder, title);
    return begin_save(self, copy ? beside : self->choice_path, SAVE_SETS_PATH);
}

char *rt_open_file_find_library_path(RtOpenFile *self, const char *title, const char *collection,
                                     GError **error)
{
    if (!rt_title_check(title, error) || (collection && !rt_title_check(collection, error)))
        return NULL;
    g_autofree char *file = g_strconcat(title, RT_MAP_ENDING, NULL);
    g_autofree char *name =
        g_build_filename(RT_MAPS_FOLDER, collection ? collection : "", file, NULL);
    g_autofree char *path = g_build_filename(self->data_folder, name, NULL);
    return rt_file_same(path, self->path) ||
                   rt_maps_folder_check_free(self->data_folder, name, error)
               ? g_steal_pointer(&path)
               : NULL;
}

/* For trace.txt this suggests maps/, because no list would show a map saved next to trace.txt. */
char *rt_open_file_suggest_path(RtOpenFile *self)
{
    if (is_trace(self, self->path))
        return rt_map_listing_unused_path(self->maps_folder, _("My map"));
    g_autofree char *folder = g_path_get_dirname(self->path);
    g_autofree char *title = rt_file_title(self->path);
    return rt_map_listing_unused_path(folder, title);
}

RtSaveStart rt_open_file_use_as_trace(RtOpenFile *self)
{
    return begin_save(self, self->trace_path,
                      SAVE_KEEPS | (is_trace(self, self->path) ? SAVE_SETS_PATH : 0));
}

RtDocument *rt_open_file_get_document(RtOpenFile *self)
{
    return self->document;
}

const char *rt_open_file_get_path(RtOpenFile *self)
{
    return self->path;
}

const char *rt_open_file_get_data_folder(RtOpenFile *self)
{
    return self->data_folder;
}

const char *rt_open_file_get_maps_folder(RtOpenFile *self)
{
    return self->maps_folder;
}

RtOpenFileState rt_open_file_get_state(RtOpenFile *self)
{
    return self->state;
}

gboolean rt_open_file_is_saving(RtOpenFile *self)
{
    return self->saves_under_way > 0;
}

void rt_open_file_shorten_waits(RtOpenFile *self)
{
    rt_queue_shorten_waits(self->queue);
}

gboolean rt_open_file_is_trace(RtOpenFile *self)
{
    return is_trace(self, self->path);
}

RtOpenFile *rt_open_file_new(RtQueue *queue, const char *data_folder)
{
    RtOpenFile *self = g_object_new(RT_TYPE_OPEN_FILE, NULL);
    self->queue = queue;
    self->data_folder = g_strdup(data_folder);
    self->maps_folder = g_build_filename(data_folder, RT_MAPS_FOLDER, NULL);
    self->trace_path = g_build_filename(data_folder, RT_TRACE_FILE, NULL);
    self->recovery = rt_recovery_new(queue, data_folder);
    rt_recovery_listen(self->recovery, drafted, self);
    return self;
}

static void rt_open_file_finalize(GObject *object)
{
    RtOpenFile *self = RT_OPEN_FILE(object);
    g_clear_handle_id(&self->draft_timeout, g_source_remove);
    rt_recovery_free(self->recovery);
    g_clear_pointer(&self->watch, rt_watch_free);
    g_clear_pointer(&self->on_disk, g_bytes_unref);
    g_clear_object(&self->document);
    g_free(self->path);
    g_free(self->identity);
    g_free(self->choice_path);
    g_free(self->trace_path);
    g_free(self->maps_folder);
    g_free(self->data_folder);
    G_OBJECT_CLASS(rt_open_file_parent_class)->finalize(object);
}

static gpointer copy_load_report(gpointer report)
{
    RtLoadReport *copy = g_memdup2(report, sizeof *copy);
    copy->error = copy->error ? g_error_copy(copy->error) : NULL;
    copy->notes = g_strdup(copy->notes);
    return copy;
}

static void free_load_report(gpointer data)
{
    g_autofree RtLoadReport *report = data;
    g_clear_error(&report->error);
    g_free(report->notes);
}

static gpointer copy_save_report(gpointer report)
{
    RtSaveReport *copy = g_memdup2(report, sizeof *copy);
    copy->path = g_strdup(copy->path);
    copy->error = copy->error ? g_error_copy(copy->error) : NULL;
    return copy;
}

static void free_save_report(gpointer data)
{
    g_autofree RtSaveReport *report = data;
    g_free(report->path);
    g_clear_error(&report->error);
}

static void rt_open_file_class_init(RtOpenFileClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_open_file_finalize;
    signals[PATH_CHANGED] = rt_signal_new(klass, "path-changed", 0);
    signals[LOADED] = rt_signal_new(
        klass, "loaded", 1,
        g_boxed_type_register_static("RtLoadReport", copy_load_report, free_load_report));
    signals[SAVED] = rt_signal_new(
        klass, "saved", 1,
        g_boxed_type_register_static("RtSaveReport", copy_save_report, free_save_report));
    signals[CHANGED_ON_DISK] = rt_signal_new(klass, "changed-on-disk", 0);
    signals[DRAFTED] = rt_signal_new(klass, "drafted", 1, G_TYPE_ERROR);
}

static void rt_open_file_init(G_GNUC_UNUSED RtOpenFile *self)
{
}
