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

/* One visit at a time takes all that is pending, so the queue stays short whatever holds it up. */
typedef enum {
    NO_VISIT,
    VISITING,
    VISITING_WITH_ANOTHER_DUE,
} Visits;

struct _RtSyncedFile {
    GObject parent;
    RtQueue *queue;
    char *path;
    const RtFormat *format;
    RtWatch *watch;

    gpointer value;
    GPtrArray *pending; /* of RtReceipt, oldest first */
    gboolean vanished;  /* and not yet written again */
    GError *trouble;
    char *notes;
    RtSyncState state;
    guint retry;
    guint retry_seconds;
    Visits visits;
    gboolean afresh_due;

    /* During a visit, only the queue's thread touches these. */
    RtDiskFile *disk;
    RtVisit visit;
};

G_DEFINE_FINAL_TYPE(RtSyncedFile, rt_synced_file, G_TYPE_OBJECT)

static gboolean retry_later(gpointer self)
{
    RT_SYNCED_FILE(self)->retry = 0;
    rt_synced_file_retry(self);
    return G_SOURCE_REMOVE;
}

static void adopt_value(RtSyncedFile *self, RtVisit *visit)
{
    g_clear_pointer(&self->value, self->format->free);
    self->value = g_steal_pointer(&visit->value);
    for (guint i = visit->taken; i < self->pending->len; i++) {
        const RtReceipt *receipt = self->pending->pdata[i];
        receipt->apply(self->value, receipt->change.data, NULL);
    }
}

/* Returns whether there were any. */
static gboolean forget_settled(RtSyncedFile *self)
{
    const guint before = self->pending->len;
    for (guint i = before; i-- > 0;)
        if (((RtReceipt *)self->pending->pdata[i])->status != RT_CHANGE_PENDING)
            g_ptr_array_remove_index(self->pending, i);
    return self->pending->len < before;
}

static RtSyncState state_after(const RtSyncedFile *self, const RtVisit *visit, gboolean read)
{
    if (!read && visit->error->code != RT_ERROR_BUSY)
        return visit->error->code == RT_ERROR_NEWER ? RT_SYNC_NEWER : RT_SYNC_UNREADABLE;
    if (visit->error)
        return RT_SYNC_UNWRITABLE;
    return visit->missing && !visit->vanished && self->pending->len == 0 ? RT_SYNC_MISSING
                                                                         : RT_SYNC_CURRENT;
}

/* Returns whether the status has changed. */
static gboolean adopt_status(RtSyncedFile *self, RtVisit *visit, RtSyncState state)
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
    if (state == RT_SYNC_UNWRITABLE || (state == RT_SYNC_UNREADABLE && self->pending->len)) {
        self->retry_seconds =
            CLAMP(2 * self->retry_seconds, FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS);
        self->retry = g_timeout_add_seconds(self->retry_seconds, retry_later, self);
    } else {
        self->retry_seconds = 0;
    }
    return !same;
}

static void touched(gpointer self)
{
    rt_synced_file_retry(self);
}

static void watch_anew(RtSyncedFile *self)
{
    g_clear_pointer(&self->watch, rt_watch_free);
    self->watch = rt_watch_new(self->path, touched, self);
}

static void finish_visit(gpointer data)
{
    RT_HOLD_SIGNALS;
    g_autoptr(RtSyncedFile) self = data;
    RtVisit visit = self->visit;
    const gboolean again = self->visits == VISITING_WITH_ANOTHER_DUE;
    self->visits = NO_VISIT;
    const gboolean read = visit.value != NULL;
    const gboolean changed = read && (visit.foreign || !self->value);
    if (changed)
        adopt_value(self, &visit);
    if (!self->value)
        self->value = self->format->fresh();
    const gboolean settled = forget_settled(self);
    const gboolean restored = visit.vanished && !visit.missing;
    self->vanished = visit.vanished && visit.missing;
    const gboolean new_status = adopt_status(self, &visit, state_after(self, &visit, read));
    /* Its folder may be a new one. */
    if (visit.vanished)
        watch_anew(self);
    if (again)
        rt_synced_file_retry(self);

    if (settled)
        rt_signal_emit(self, &signals[SETTLED]);
    if (changed)
        rt_signal_emit(self, &signals[CHANGED]);
    if (new_status)
        rt_signal_emit(self, &signals[STATUS]);
    if (visit.dropped)
        rt_signal_emit(self, &signals[DROPPED], visit.dropped->message);
    if (visit.not_afresh)
        rt_signal_emit(self, &signals[NOT_AFRESH], visit.not_afresh->message);
    if (restored)
        rt_signal_emit(self, &signals[RESTORED]);

    g_clear_pointer(&visit.value, self->format->free);
    g_clear_error(&visit.dropped);
    g_clear_error(&visit.not_afresh);
    g_ptr_array_unref(visit.changes);
}

static void visit_disk(gpointer data)
{
    RtSyncedFile *self = data;
    rt_disk_file_visit(self->disk, &self->visit);
}

/* Returns the reference that finish_visit() takes. */
static RtSyncedFile *plan_visit(RtSyncedFile *self)
{
    self->visit = (RtVisit){.changes = g_ptr_array_new(),
                            .afresh = self->afresh_due,
                            .asked_at = g_get_monotonic_time()};
    g_ptr_array_extend(self->visit.changes, self->pending, NULL, NULL);
    self->afresh_due = FALSE;
    self->visits = VISITING;
    return g_object_ref(self);
}

void rt_synced_file_retry(RtSyncedFile *self)
{
    if (self->visits == NO_VISIT)
        rt_queue_push(self->queue, visit_disk, finish_visit, plan_visit(self));
    else
        self->visits = VISITING_WITH_ANOTHER_DUE;
}

void rt_synced_file_start_afresh(RtSyncedFile *self)
{
    self->afresh_due = TRUE;
    rt_synced_file_retry(self);
}

void rt_synced_file_resume(RtSyncedFile *self)
{
    for (guint i = 0; i < self->pending->len; i++) {
        const RtReceipt *leader = ((RtReceipt *)self->pending->pdata[i])->change.after;
        if (leader && leader->status != RT_CHANGE_PENDING) {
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
    return self->pending->len > 0 || self->vanished;
}
const char *rt_synced_file_get_notes(RtSyncedFile *self)
{
    return self->notes;
}

RtSyncedFile *rt_synced_file_new_hasty(RtQueue *queue, const char *path, const RtFormat *format,
                                       const char *bulk)
{
    RtSyncedFile *self = g_object_new(RT_TYPE_SYNCED_FILE, NULL);
    self->queue = queue;
    self->path = g_strdup(path);
    self->format = format;
    self->disk = rt_disk_file_new(queue, path, format);
    /* Only a folder that exists can be watched. If this fails, the first save says why. */
    (void)rt_file_make_folder_for(path);
    watch_anew(self);
    plan_visit(self)->visit.bulk = bulk;
    visit_disk(self);
    finish_visit(self);
    if (self->visit.partial)
        self->retry = g_idle_add(retry_later, self);
    return self;
}

RtSyncedFile *rt_synced_file_new(RtQueue *queue, const char *path, const RtFormat *format)
{
    return rt_synced_file_new_hasty(queue, path, format, NULL);
}

static void rt_synced_file_finalize(GObject *object)
{
    RtSyncedFile *self = RT_SYNCED_FILE(object);
    rt_watch_free(self->watch);
    g_clear_handle_id(&self->retry, g_source_remove);
    self->format->free(self->value);
    g_ptr_array_unref(self->pending);
    rt_disk_file_free(self->disk);
    g_clear_error(&self->trouble);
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
