/* A file and its value in memory, kept in step with each other. */
#include "model/store/synced-file.h"

#include "model/io/error.h"
#include "model/io/file.h"
#include "model/io/lock.h"
#include "model/store/watch.h"

enum {
    FIRST_RETRY_SECONDS = 2,
    LAST_RETRY_SECONDS = 30
};
enum {
    CHANGED,
    STATUS,
    DROPPED,
    NOT_AFRESH,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

typedef struct {
    RtChangeFunc apply;
    RtChange change;
    gboolean settled; /* saved or dropped; only the queue's thread touches this */
} Pending;

struct _RtSyncedFile {
    GObject parent;
    RtQueue *queue;
    char *path;
    const RtFormat *format;
    RtWatch *watch;

    gpointer value;
    GPtrArray *pending; /* oldest first */
    GError *trouble;
    char *notes;
    RtSyncState state;
    guint retry;
    guint retry_seconds;

    GBytes *on_disk; /* as last read or written; only the queue's thread touches this */
};

G_DEFINE_FINAL_TYPE(RtSyncedFile, rt_synced_file, G_TYPE_OBJECT)

/* One visit to the file. */
typedef struct {
    RtSyncedFile *file;
    GPtrArray *changes; /* what was pending when it was queued */
    gboolean afresh;

    gpointer value;   /* the file's, with the changes applied; NULL if it is unreadable */
    gboolean foreign; /* that value holds something the one in memory does not */
    gboolean missing;
    gboolean saved;
    RtReading reading;
    GError *error;
    GError *dropped;
    GError *not_afresh;
} Visit;

static void clear_pending(gpointer data)
{
    const RtChange *change = &((Pending *)data)->change;
    if (change->free_data)
        change->free_data(change->data);
}

static void release_pending(gpointer pending)
{
    g_atomic_rc_box_release_full(pending, clear_pending);
}

static void remember(RtSyncedFile *self, GBytes *bytes)
{
    if (bytes)
        g_bytes_ref(bytes);
    g_clear_pointer(&self->on_disk, g_bytes_unref);
    self->on_disk = bytes;
}

static void read_file(Visit *visit, gboolean saving)
{
    RtSyncedFile *self = visit->file;
    g_autoptr(GBytes) bytes = rt_file_read(self->path, &visit->error);
    visit->missing = g_error_matches(visit->error, RT_ERROR, RT_ERROR_MISSING);
    if (visit->missing)
        g_clear_error(&visit->error);
    /* Some editors take a file away for a moment as they save it. */
    if (visit->missing && saving && self->on_disk)
        bytes = g_bytes_ref(self->on_disk);
    if (visit->error)
        return;

    visit->value =
        bytes ? rt_format_decode(self->format, bytes, self->path, &visit->reading, &visit->error)
              : self->format->fresh();
    if (visit->value) {
        visit->foreign = !rt_file_contents_equal(bytes, self->on_disk);
        remember(self, bytes);
    }
}

static gboolean write_file(Visit *visit, gboolean keep_copy)
{
    RtSyncedFile *self = visit->file;
    char *text = self->format->print(visit->value);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    if (!visit->missing && rt_file_contents_equal(bytes, self->on_disk))
        return TRUE;

    /* Never write what the next start would refuse. */
    gpointer read_back = rt_format_decode(self->format, bytes, self->path, NULL, &visit->error);
    if (!read_back)
        return FALSE;
    self->format->free(read_back);

    if ((keep_copy || visit->reading.lossy) && self->on_disk &&
        !rt_file_keep_copy(self->path, self->on_disk, &visit->error))
        return FALSE;
    if (!rt_file_write_text(self->path, text, &visit->error))
        return FALSE;
    remember(self, bytes);
    rt_reading_clear(&visit->reading);
    visit->missing = FALSE;
    return TRUE;
}

static void start_afresh(Visit *visit)
{
    RtSyncedFile *self = visit->file;
    gpointer fresh = self->format->fresh();
    g_autofree char *text = self->format->print(fresh);
    self->format->free(fresh);
    if (!rt_file_set_aside(self->path, text, &visit->not_afresh))
        return;
    g_clear_error(&visit->error);
    read_file(visit, TRUE);
    visit->foreign = TRUE;
}

static void visit_file(gpointer data)
{
    Visit *visit = data;
    gboolean saving = visit->afresh;
    for (guint i = 0; i < visit->changes->len; i++)
        saving |= !((Pending *)visit->changes->pdata[i])->settled;
    g_autoptr(GError) unlocked = NULL;
    g_autoptr(RtLock) lock = saving ? rt_lock_folder_of(visit->file->path, &unlocked) : NULL;

    read_file(visit, saving);
    if (visit->afresh && !visit->value && visit->error->code != RT_ERROR_NEWER) {
        if (lock)
            start_afresh(visit);
        else
            visit->not_afresh = g_steal_pointer(&unlocked);
    }
    if (!visit->value)
        return;

    gboolean keep_copy = FALSE;
    for (guint i = 0; i < visit->changes->len; i++) {
        Pending *pending = visit->changes->pdata[i];
        if (pending->settled)
            continue;
        keep_copy |= pending->change.keep_copy;
        if (!pending->apply(visit->value, pending->change.data,
                            visit->dropped ? NULL : &visit->dropped))
            pending->settled = visit->foreign = TRUE;
    }
    visit->error = g_steal_pointer(&unlocked);
    visit->saved = !saving || (lock && write_file(visit, keep_copy));
    for (guint i = 0; visit->saved && i < visit->changes->len; i++)
        ((Pending *)visit->changes->pdata[i])->settled = TRUE;
}

static gboolean retry_later(gpointer self)
{
    RT_SYNCED_FILE(self)->retry = 0;
    rt_synced_file_retry(self);
    return G_SOURCE_REMOVE;
}

static void adopt_value(RtSyncedFile *self, Visit *visit)
{
    g_clear_pointer(&self->value, self->format->free);
    self->value = g_steal_pointer(&visit->value);
    for (guint i = 0; i < self->pending->len; i++) {
        const Pending *pending = self->pending->pdata[i];
        if (!g_ptr_array_find(visit->changes, pending, NULL))
            pending->apply(self->value, pending->change.data, NULL);
    }
}

static RtSyncState state_after(const RtSyncedFile *self, const Visit *visit)
{
    if (!visit->value)
        return visit->error->code == RT_ERROR_NEWER ? RT_SYNC_NEWER : RT_SYNC_UNREADABLE;
    if (visit->error)
        return RT_SYNC_UNWRITABLE;
    return visit->missing && self->pending->len == 0 ? RT_SYNC_MISSING : RT_SYNC_CURRENT;
}

/* Returns whether the status has changed. */
static gboolean adopt_status(RtSyncedFile *self, Visit *visit, RtSyncState state)
{
    const gboolean same = self->state == state &&
                          g_strcmp0(self->notes, visit->reading.notes) == 0 &&
                          g_strcmp0(self->trouble ? self->trouble->message : NULL,
                                    visit->error ? visit->error->message : NULL) == 0;
    g_clear_error(&self->trouble);
    g_free(self->notes);
    self->trouble = g_steal_pointer(&visit->error);
    self->notes = g_steal_pointer(&visit->reading.notes);
    self->state = state;

    g_clear_handle_id(&self->retry, g_source_remove);
    if (self->trouble && self->pending->len && state != RT_SYNC_NEWER) {
        self->retry_seconds =
            CLAMP(2 * self->retry_seconds, FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS);
        self->retry = g_timeout_add_seconds(self->retry_seconds, retry_later, self);
    } else {
        self->retry_seconds = 0;
    }
    return !same;
}

static void finish_visit(gpointer data)
{
    Visit *visit = data;
    RtSyncedFile *self = visit->file;
    for (guint i = 0; visit->saved && i < visit->changes->len; i++)
        g_ptr_array_remove(self->pending, visit->changes->pdata[i]);
    const RtSyncState state = state_after(self, visit);
    const gboolean changed = visit->value && (visit->foreign || !self->value);
    if (changed)
        adopt_value(self, visit);
    if (!self->value)
        self->value = self->format->fresh();
    const gboolean new_status = adopt_status(self, visit, state);

    if (changed)
        g_signal_emit(self, signals[CHANGED], 0);
    if (new_status)
        g_signal_emit(self, signals[STATUS], 0);
    if (visit->dropped)
        g_signal_emit(self, signals[DROPPED], 0, visit->dropped->message);
    if (visit->not_afresh)
        g_signal_emit(self, signals[NOT_AFRESH], 0, visit->not_afresh->message);

    g_clear_pointer(&visit->value, self->format->free);
    g_clear_error(&visit->dropped);
    g_clear_error(&visit->not_afresh);
    g_ptr_array_unref(visit->changes);
    g_free(visit);
    g_object_unref(self);
}

static Visit *plan_visit(RtSyncedFile *self, gboolean afresh)
{
    Visit *visit = g_new(Visit, 1);
    *visit = (Visit){.file = g_object_ref(self),
                     .changes = g_ptr_array_new_with_free_func(release_pending),
                     .afresh = afresh};
    for (guint i = 0; i < self->pending->len; i++)
        g_ptr_array_add(visit->changes, g_atomic_rc_box_acquire(self->pending->pdata[i]));
    return visit;
}

void rt_synced_file_retry(RtSyncedFile *self)
{
    rt_queue_push(self->queue, visit_file, finish_visit, plan_visit(self, FALSE));
}

void rt_synced_file_start_afresh(RtSyncedFile *self)
{
    rt_queue_push(self->queue, visit_file, finish_visit, plan_visit(self, TRUE));
}

gboolean rt_synced_file_change(RtSyncedFile *self, RtChangeFunc apply, RtChange change,
                               GError **error)
{
    Pending *pending = g_atomic_rc_box_new0(Pending);
    *pending = (Pending){.apply = apply, .change = change};
    if (!apply(self->value, change.data, error)) {
        release_pending(pending);
        return FALSE;
    }
    g_ptr_array_add(self->pending, pending);
    if (self->state == RT_SYNC_MISSING)
        self->state = RT_SYNC_CURRENT;
    rt_synced_file_retry(self);
    g_signal_emit(self, signals[CHANGED], 0);
    return TRUE;
}

static gboolean leave_as_is(G_GNUC_UNUSED gpointer value, G_GNUC_UNUSED gconstpointer data,
                            G_GNUC_UNUSED GError **error)
{
    return TRUE;
}

void rt_synced_file_create(RtSyncedFile *self)
{
    if (self->state == RT_SYNC_MISSING)
        rt_synced_file_change(self, leave_as_is, (RtChange){0}, NULL);
}

gconstpointer rt_synced_file_get(RtSyncedFile *self)
{
    return self->value;
}
const char *rt_synced_file_get_path(RtSyncedFile *self)
{
    return self->path;
}
const GError *rt_synced_file_get_trouble(RtSyncedFile *self)
{
    return self->trouble;
}
gboolean rt_synced_file_is_unreadable(RtSyncedFile *self)
{
    return self->state == RT_SYNC_UNREADABLE || self->state == RT_SYNC_NEWER;
}
RtSyncState rt_synced_file_get_state(RtSyncedFile *self)
{
    return self->state;
}
gboolean rt_synced_file_is_unsaved(RtSyncedFile *self)
{
    return self->pending->len > 0;
}
const char *rt_synced_file_get_notes(RtSyncedFile *self)
{
    return self->notes;
}

static void touched(gpointer self)
{
    rt_synced_file_retry(self);
}

RtSyncedFile *rt_synced_file_new(RtQueue *queue, const char *path, const RtFormat *format)
{
    RtSyncedFile *self = g_object_new(RT_TYPE_SYNCED_FILE, NULL);
    self->queue = queue;
    self->path = g_strdup(path);
    self->format = format;
    g_autofree char *folder = g_path_get_dirname(path);
    /* Only a folder that exists can be watched. If this fails, the first save says why. */
    (void)g_mkdir_with_parents(folder, 0777);
    self->watch = rt_watch_new(path, touched, self);
    Visit *first = plan_visit(self, FALSE);
    visit_file(first);
    finish_visit(first);
    return self;
}

static void rt_synced_file_finalize(GObject *object)
{
    RtSyncedFile *self = RT_SYNCED_FILE(object);
    rt_watch_free(self->watch);
    g_clear_handle_id(&self->retry, g_source_remove);
    self->format->free(self->value);
    g_ptr_array_unref(self->pending);
    remember(self, NULL);
    g_clear_error(&self->trouble);
    g_free(self->notes);
    g_free(self->path);
    G_OBJECT_CLASS(rt_synced_file_parent_class)->finalize(object);
}

static void rt_synced_file_class_init(RtSyncedFileClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_synced_file_finalize;
    signals[CHANGED] = g_signal_new("changed", RT_TYPE_SYNCED_FILE, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
    signals[STATUS] = g_signal_new("status", RT_TYPE_SYNCED_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
    signals[DROPPED] = g_signal_new("dropped", RT_TYPE_SYNCED_FILE, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
    signals[NOT_AFRESH] = g_signal_new("not-afresh", RT_TYPE_SYNCED_FILE, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void rt_synced_file_init(RtSyncedFile *self)
{
    self->pending = g_ptr_array_new_with_free_func(release_pending);
}
