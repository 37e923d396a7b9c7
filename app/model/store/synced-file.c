/* A file and its value in memory, kept in step with each other. */
#include "model/store/synced-file.h"

#include "model/io/error.h"
#include "model/io/file.h"
#include "model/io/signals.h"
#include "model/store/disk-file.h"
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
    RESTORED,
    SETTLED,
    N_SIGNALS
};
static RtSignal signals[N_SIGNALS];

/* One job at a time saves all pending changes, so the queue stays short even when it is blocked. */
typedef enum {
    JOB_NONE,
    JOB_RUNNING,
    JOB_RUNNING_AND_ANOTHER_DUE,
} JobState;

struct _RtSyncedFile {
    GObject parent;
    RtQueue *queue;
    char *path;
    const RtFormat *format;
    RtWatch *watch;

    gpointer value;
    GPtrArray *pending; /* of RtReceipt, oldest first */
    gboolean vanished;  /* the file was deleted and is not yet rewritten */
    GError *last_error;
    char *notes;
    RtSyncState state;
    guint retry;
    guint retry_seconds;
    JobState job_state;
    gboolean afresh_due;

    /* While a job runs, only the queue's thread touches these. */
    RtDiskFile *disk;
    RtSyncJob job;
};

G_DEFINE_FINAL_TYPE(RtSyncedFile, rt_synced_file, G_TYPE_OBJECT)

static gboolean retry_later(gpointer self)
{
    RT_SYNCED_FILE(self)->retry = 0;
    rt_synced_file_retry(self);
    return G_SOURCE_REMOVE;
}

static void adopt_value(RtSyncedFile *self, RtSyncJob *job)
{
    g_clear_pointer(&self->value, self->format->free);
    self->value = g_steal_pointer(&job->value);
    for (guint i = job->n_ready; i < self->pending->len; i++) {
        const RtReceipt *receipt = self->pending->pdata[i];
        receipt->apply(self->value, receipt->change.data, NULL);
    }
}

/* Removes the changes that have been saved or dropped, and returns whether there were any. */
static gboolean forget_settled(RtSyncedFile *self)
{
    const guint before = self->pending->len;
    for (guint i = before; i-- > 0;)
        if (((RtReceipt *)self->pending->pdata[i])->status != RT_CHANGE_PENDING)
            g_ptr_array_remove_index(self->pending, i);
    return self->pending->len < before;
}

static RtSyncState state_after(const RtSyncedFile *self, const RtSyncJob *job, gboolean read)
{
    if (!read && job->error->code != RT_ERROR_BUSY)
        return job->error->code == RT_ERROR_NEWER ? RT_SYNC_NEWER : RT_SYNC_UNREADABLE;
    if (job->error)
        return RT_SYNC_UNWRITABLE;
    return job->missing && !job->vanished && self->pending->len == 0 ? RT_SYNC_MISSING
                                                                     : RT_SYNC_CURRENT;
}

/* Takes over the job's state, error and notes, and returns whether any of them changed. */
static gboolean adopt_status(RtSyncedFile *self, RtSyncJob *job, RtSyncState state)
{
    const gboolean same = self->state == state && g_strcmp0(self->notes, job->reading.notes) == 0 &&
                          g_strcmp0(self->last_error ? self->last_error->message : NULL,
                                    job->error ? job->error->message : NULL) == 0;
    g_clear_error(&self->last_error);
    g_free(self->notes);
    self->last_error = g_steal_pointer(&job->error);
    self->notes = g_steal_pointer(&job->reading.notes);
    self->state = state;

    g_clear_handle_id(&self->retry, g_source_remove);
    if (state == RT_SYNC_UNWRITABLE || (state == RT_SYNC_UNREADABLE && self->pending->len)) {
        self->retry_seconds =
            CLAMP(2 * self->retry_seconds, FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS);
        self->retry = g_timeout_add_seconds(self->retry_seconds, retry_later, self);
    } else {
        self->retry_seconds = 0;
    }
    return !same;
}

static void restart_watch(RtSyncedFile *self)
{
    g_clear_pointer(&self->watch, rt_watch_free);
    self->watch = rt_watch_new(self->path, (RtWatchFunc)rt_synced_file_retry, self);
}

static void finish_job(gpointer data)
{
    RT_HOLD_SIGNALS;
    g_autoptr(RtSyncedFile) self = data;
    RtSyncJob job = self->job;
    const gboolean again = self->job_state == JOB_RUNNING_AND_ANOTHER_DUE;
    self->job_state = JOB_NONE;
    const gboolean read = job.value != NULL;
    const gboolean changed = read && (job.differs || !self->value);
    if (changed)
        adopt_value(self, &job);
    if (!self->value)
        self->value = self->format->fresh();
    const gboolean settled = forget_settled(self);
    const gboolean restored = job.vanished && !job.missing;
    self->vanished = job.vanished && job.missing;
    const gboolean new_status = adopt_status(self, &job, state_after(self, &job, read));
    /* The folder may have been replaced, and the old watch would still follow the old one. */
    if (job.vanished)
        restart_watch(self);
    if (again)
        rt_synced_file_retry(self);

    if (settled)
        rt_signal_emit(self, &signals[SETTLED]);
    if (changed)
        rt_signal_emit(self, &signals[CHANGED]);
    if (new_status)
        rt_signal_emit(self, &signals[STATUS]);
    if (job.drop_error)
        rt_signal_emit(self, &signals[DROPPED], job.drop_error->message);
    if (job.afresh_error)
        rt_signal_emit(self, &signals[NOT_AFRESH], job.afresh_error->message);
    if (restored)
        rt_signal_emit(self, &signals[RESTORED]);

    g_clear_pointer(&job.value, self->format->free);
    g_clear_error(&job.drop_error);
    g_clear_error(&job.afresh_error);
    g_ptr_array_unref(job.changes);
}

static void run_job(gpointer data)
{
    RtSyncedFile *self = data;
    rt_disk_file_sync(self->disk, &self->job);
}

/* Prepares `self->job`. Returns a new reference to `self`, which finish_job() releases. */
static RtSyncedFile *prepare_job(RtSyncedFile *self)
{
    self->job = (RtSyncJob){.changes = g_ptr_array_new(),
                            .afresh = self->afresh_due,
                            .asked_at = g_get_monotonic_time()};
    g_ptr_array_extend(self->job.changes, self->pending, NULL, NULL);
    self->afresh_due = FALSE;
    self->job_state = JOB_RUNNING;
    return g_object_ref(self);
}

void rt_synced_file_retry(RtSyncedFile *self)
{
    if (self->job_state == JOB_NONE)
        rt_queue_push(self->queue, run_job, finish_job, prepare_job(self));
    else
        self->job_state = JOB_RUNNING_AND_ANOTHER_DUE;
}

void rt_synced_file_start_afresh(RtSyncedFile *self)
{
    self->afresh_due = TRUE;
    rt_synced_file_retry(self);
}

void rt_synced_file_resume(RtSyncedFile *self)
{
    for (guint i = 0; i < self->pending->len; i++) {
        const RtReceipt *prerequisite = ((RtReceipt *)self->pending->pdata[i])->change.after;
        if (prerequisite && prerequisite->status != RT_CHANGE_PENDING) {
            rt_synced_file_retry(self);
            return;
        }
    }
}

RtReceipt *rt_synced_file_get_latest(RtSyncedFile *self)
{
    return self->pending->len ? self->pending->pdata[self->pending->len - 1] : NULL;
}

gboolean rt_synced_file_change(RtSyncedFile *self, RtChangeFunc apply, RtChange change,
                               GError **error)
{
    RtReceipt *receipt = rt_receipt_new(apply, change);
    if (!apply(self->value, change.data, error)) {
        rt_receipt_unref(receipt);
        return FALSE;
    }
    g_ptr_array_add(self->pending, receipt);
    if (self->state == RT_SYNC_MISSING)
        self->state = RT_SYNC_CURRENT;
    rt_synced_file_retry(self);
    rt_signal_emit(self, &signals[CHANGED]);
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
const GError *rt_synced_file_get_error(RtSyncedFile *self)
{
    return self->last_error;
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
    return self->pending->len > 0 || self->vanished;
}
const char *rt_synced_file_get_notes(RtSyncedFile *self)
{
    return self->notes;
}

RtSyncedFile *rt_synced_file_new_partial(RtQueue *queue, const char *path, const RtFormat *format,
                                         const char *stop_at)
{
    RtSyncedFile *self = g_object_new(RT_TYPE_SYNCED_FILE, NULL);
    self->queue = queue;
    self->path = g_strdup(path);
    self->format = format;
    self->disk = rt_disk_file_new(queue, path, format);
    /* Only a folder that exists can be watched. If this fails, the first save says why. */
    (void)rt_file_make_folder_for(path);
    restart_watch(self);
    prepare_job(self)->job.stop_at = stop_at;
    run_job(self);
    finish_job(self);
    if (self->job.partial)
        self->retry = g_idle_add(retry_later, self);
    return self;
}

RtSyncedFile *rt_synced_file_new(RtQueue *queue, const char *path, const RtFormat *format)
{
    return rt_synced_file_new_partial(queue, path, format, NULL);
}

static void rt_synced_file_finalize(GObject *object)
{
    RtSyncedFile *self = RT_SYNCED_FILE(object);
    rt_watch_free(self->watch);
    g_clear_handle_id(&self->retry, g_source_remove);
    self->format->free(self->value);
    g_ptr_array_unref(self->pending);
    rt_disk_file_free(self->disk);
    g_clear_error(&self->last_error);
    g_free(self->notes);
    g_free(self->path);
    G_OBJECT_CLASS(rt_synced_file_parent_class)->finalize(object);
}

static void rt_synced_file_class_init(RtSyncedFileClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_synced_file_finalize;
    signals[CHANGED] = rt_signal_new(klass, "changed", 0);
    signals[STATUS] = rt_signal_new(klass, "status", 0);
    signals[DROPPED] = rt_signal_new(klass, "dropped", 1, G_TYPE_STRING);
    signals[NOT_AFRESH] = rt_signal_new(klass, "not-afresh", 1, G_TYPE_STRING);
    signals[RESTORED] = rt_signal_new(klass, "restored", 0);
    signals[SETTLED] = rt_signal_new(klass, "settled", 0);
}

static void rt_synced_file_init(RtSyncedFile *self)
{
    self->pending = g_ptr_array_new_with_free_func((GDestroyNotify)rt_receipt_unref);
}
