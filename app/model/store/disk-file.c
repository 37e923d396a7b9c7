/* The disk I/O of a synced file: reading it, applying changes and writing it back. */
#include "model/store/disk-file.h"

#include "model/io/error.h"
#include "model/io/file.h"
#include "model/io/lock.h"
#include "model/io/text.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* Text editors ignore our lock, and may empty or remove a file before they write it. So a file that
 * is empty, missing or shorter than before is trusted only after staying so for this long. */
#define SETTLE_EMPTY (2 * G_TIME_SPAN_SECOND)
#define SETTLE_MISSING (500 * G_TIME_SPAN_MILLISECOND)
#define SETTLE_SHORTER (250 * G_TIME_SPAN_MILLISECOND)

enum {
    LARGE_FILE = 64 * 1024 /* a smaller file is read in a few milliseconds */
};

struct RtDiskFile {
    RtQueue *queue;
    char *path;
    const RtFormat *format;
    GBytes *known;       /* the contents last read or written, or NULL */
    gboolean ours;       /* `known` was written by us, not read */
    GBytes *shrunk_from; /* the contents before another program removed lines, or NULL */
    GBytes *copied;      /* the last backup, so that a retried save does not make another */
};

static void set_bytes(GBytes **field, GBytes *bytes)
{
    g_autoptr(GBytes) old = *field;
    *field = bytes ? g_bytes_ref(bytes) : NULL;
}

static gsize count_lines(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    gsize lines = size > 0;
    for (gsize i = 1; i < size; i++)
        lines += data[i - 1] == '\n' || (data[i - 1] == '\r' && data[i] != '\n');
    return lines;
}

static gboolean has_shrunk(const RtDiskFile *self, GBytes *bytes)
{
    return self->known && !g_bytes_equal(bytes, self->known) &&
           count_lines(bytes) < count_lines(self->known);
}

/* `bytes` is NULL for a missing file. */
static gboolean is_settled(const RtDiskFile *self, const RtSyncJob *job, GBytes *bytes,
                           gboolean saving)
{
    const gint64 waited = g_get_monotonic_time() - job->asked_at;
    if (!bytes)
        return !self->known || waited >= SETTLE_MISSING;
    const gboolean empty = g_bytes_get_size(bytes) == 0;
    GStatBuf status;
    if (!(has_shrunk(self, bytes) || (empty && saving)) || g_stat(self->path, &status) != 0)
        return TRUE;
    const gint64 age = g_get_real_time() - status.st_mtim.tv_sec * G_TIME_SPAN_SECOND -
                       status.st_mtim.tv_nsec / 1000;
    /* A different size means that the file has been written since it was read. */
    return (gsize)status.st_size == g_bytes_get_size(bytes) &&
           ABS(age) >= (empty ? SETTLE_EMPTY : SETTLE_SHORTER);
}

/* Returns NULL without an error if the file is missing. */
static GBytes *read_settled(const RtDiskFile *self, RtSyncJob *job, gboolean saving)
{
    const gint64 end = g_get_monotonic_time() + 2 * SETTLE_EMPTY;
    for (;;) {
        g_autoptr(GBytes) bytes = rt_file_read(self->path, &job->error);
        if (g_error_matches(job->error, RT_ERROR, RT_ERROR_MISSING))
            g_clear_error(&job->error);
        if (job->error || is_settled(self, job, bytes, saving))
            return g_steal_pointer(&bytes);
        if (g_get_monotonic_time() < end && rt_queue_pause(self->queue))
            continue;
        if (bytes) {
            g_set_error_literal(&job->error, RT_ERROR, RT_ERROR_BUSY,
                                _("another program is writing the file"));
            rt_error_name_file(&job->error, self->path);
        }
        return NULL;
    }
}

/* Parses a large file up to `stop_at`. `known` stays unset, so the next job reports a change. */
static gboolean read_head(const RtDiskFile *self, RtSyncJob *job, GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    const char *stop_at = size > LARGE_FILE ? g_strstr_len(data, (gssize)size, job->stop_at) : NULL;
    g_autoptr(GBytes) head =
        stop_at ? g_bytes_new_from_bytes(bytes, 0, (gsize)(stop_at - data)) : NULL;
    job->value = head ? rt_format_decode(self->format, head, self->path, NULL, NULL) : NULL;
    job->partial = job->value != NULL;
    return job->partial;
}

static void read_file(RtDiskFile *self, RtSyncJob *job, gboolean saving)
{
    g_autoptr(GBytes) found = read_settled(self, job, saving);
    if (job->error || (found && job->stop_at && read_head(self, job, found)))
        return;
    job->missing = !found;
    job->vanished = !found && self->known;
    GBytes *bytes = found ? found : self->known;
    job->value = bytes
                     ? rt_format_decode(self->format, bytes, self->path, &job->reading, &job->error)
                     : self->format->fresh();
    if (!job->value || rt_file_contents_equal(bytes, self->known))
        return;
    if (has_shrunk(self, bytes) &&
        (!self->shrunk_from || count_lines(self->known) >= count_lines(self->shrunk_from)))
        set_bytes(&self->shrunk_from, self->known);
    set_bytes(&self->known, bytes);
    self->ours = FALSE;
    job->differs = TRUE;
}

static gboolean would_lose_text(const RtDiskFile *self, const RtSyncJob *job)
{
    if (job->reading.lossy || !self->format->literal || self->ours || !self->known)
        return job->reading.lossy;
    g_autofree char *text = rt_text_decode(self->known, NULL);
    g_autofree char *printed = self->format->print(job->value);
    return !rt_text_same_lines(text, printed);
}

static gboolean write_bytes(RtDiskFile *self, RtSyncJob *job, GBytes *bytes)
{
    if (!rt_file_write(self->path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                       &job->error))
        return FALSE;
    set_bytes(&self->known, bytes);
    job->missing = FALSE;
    return TRUE;
}

static gboolean back_up(RtDiskFile *self, RtSyncJob *job, GBytes *bytes)
{
    if (!bytes || bytes == self->copied)
        return TRUE;
    if (!rt_file_keep_copy(self->path, bytes, &job->error))
        return FALSE;
    set_bytes(&self->copied, bytes);
    return TRUE;
}

static gboolean write_value(RtDiskFile *self, RtSyncJob *job, gboolean keep_copy)
{
    char *text = self->format->print(job->value);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    if (!job->missing && rt_file_contents_equal(bytes, self->known))
        return TRUE;

    /* Never write a file that the next start could not read. */
    gpointer read_back = rt_format_decode(self->format, bytes, self->path, NULL, &job->error);
    if (!read_back)
        return FALSE;
    self->format->free(read_back);

    if (!back_up(self, job, self->shrunk_from))
        return FALSE;
    set_bytes(&self->shrunk_from, NULL);
    if ((keep_copy && !back_up(self, job, self->known)) || !write_bytes(self, job, bytes))
        return FALSE;
    self->ours = TRUE;
    rt_read_report_clear(&job->reading);
    return TRUE;
}

static void start_afresh(RtDiskFile *self, RtSyncJob *job)
{
    gpointer fresh = self->format->fresh();
    g_autofree char *text = self->format->print(fresh);
    self->format->free(fresh);
    if (!rt_file_set_aside(self->path, text, &job->afresh_error))
        return;
    g_clear_error(&job->error);
    set_bytes(&self->known, NULL);
    read_file(self, job, FALSE);
}

static RtChangeStatus prerequisite_status(const RtReceipt *receipt)
{
    return receipt->change.after ? receipt->change.after->status : RT_CHANGE_SAVED;
}

/* Returns whether the value is to be written; `keep_copy` gets whether any change wants a copy. */
static gboolean apply_changes(RtSyncJob *job, gboolean *keep_copy)
{
    gboolean changed = FALSE;
    for (guint i = 0; i < job->n_ready; i++) {
        RtReceipt *receipt = job->changes->pdata[i];
        if (prerequisite_status(receipt) == RT_CHANGE_SAVED &&
            receipt->apply(job->value, receipt->change.data,
                           job->drop_error ? NULL : &job->drop_error)) {
            changed = TRUE;
            *keep_copy |= receipt->change.keep_copy;
        } else {
            receipt->status = RT_CHANGE_DROPPED;
            job->differs = TRUE;
        }
    }
    return changed;
}

static void save(RtDiskFile *self, RtSyncJob *job, gboolean locked)
{
    gboolean keep_copy = job->n_ready && would_lose_text(self, job);
    const gboolean changed = apply_changes(job, &keep_copy);
    if (!locked || (changed ? !write_value(self, job, keep_copy)
                            : job->vanished && !write_bytes(self, job, self->known)))
        return;
    for (guint i = 0; i < job->n_ready; i++) {
        RtReceipt *receipt = job->changes->pdata[i];
        if (receipt->status == RT_CHANGE_PENDING)
            receipt->status = RT_CHANGE_SAVED;
    }
}

void rt_disk_file_sync(RtDiskFile *self, RtSyncJob *job)
{
    while (job->n_ready < job->changes->len &&
           prerequisite_status(job->changes->pdata[job->n_ready]) != RT_CHANGE_PENDING)
        job->n_ready++;
    const gboolean saving = job->n_ready || job->afresh ||
                            (self->known && !g_file_test(self->path, G_FILE_TEST_EXISTS));
    g_autoptr(GError) lock_error = NULL;
    g_autoptr(RtLock) lock =
        saving ? rt_lock_folder_of(self->path, self->queue, &lock_error) : NULL;

    read_file(self, job, saving);
    if (job->afresh && !job->value && job->error->code != RT_ERROR_NEWER &&
        job->error->code != RT_ERROR_BUSY) {
        if (lock)
            start_afresh(self, job);
        else
            job->afresh_error = g_steal_pointer(&lock_error);
    }
    if (job->value) {
        job->error = g_steal_pointer(&lock_error);
        save(self, job, lock != NULL);
    }
}

RtDiskFile *rt_disk_file_new(RtQueue *queue, const char *path, const RtFormat *format)
{
    RtDiskFile *self = g_new(RtDiskFile, 1);
    *self = (RtDiskFile){.queue = queue, .path = g_strdup(path), .format = format};
    return self;
}

void rt_disk_file_free(RtDiskFile *self)
{
    set_bytes(&self->known, NULL);
    set_bytes(&self->shrunk_from, NULL);
    set_bytes(&self->copied, NULL);
    g_free(self->path);
    g_free(self);
}
