/* The disk's side of a synced file. */
#include "model/store/disk-file.h"

#include "model/io/error.h"
#include "model/io/file.h"
#include "model/io/lock.h"
#include "model/io/text.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* Text editors know nothing of our lock. They empty a file, or take it away, and then write it. So
 * a file in such a state is believed only once it has stayed that way for this long. */
#define SETTLE_EMPTY (2 * G_TIME_SPAN_SECOND)
#define SETTLE_MISSING (500 * G_TIME_SPAN_MILLISECOND)
#define SETTLE_SHORTER (250 * G_TIME_SPAN_MILLISECOND)

enum {
    LARGE_FILE = 64 * 1024 /* anything less is read in a few milliseconds */
};

struct RtDiskFile {
    RtQueue *queue;
    char *path;
    const RtFormat *format;
    GBytes *known;       /* as last read or written; NULL if it has never been either */
    gboolean ours;       /* written, and not read */
    GBytes *shrunk_from; /* what it held before something else took lines out, or NULL */
    GBytes *copied; /* the last copy kept, so that a save that is retried leaves no second one */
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
static gboolean is_settled(const RtDiskFile *self, const RtVisit *visit, GBytes *bytes,
                           gboolean saving)
{
    const gint64 waited = g_get_monotonic_time() - visit->asked_at;
    if (!bytes)
        return !self->known || waited >= SETTLE_MISSING;
    const gboolean empty = g_bytes_get_size(bytes) == 0;
    GStatBuf status;
    if (!(has_shrunk(self, bytes) || (empty && saving)) || g_stat(self->path, &status) != 0)
        return TRUE;
    const gint64 age = g_get_real_time() - status.st_mtim.tv_sec * G_TIME_SPAN_SECOND -
                       status.st_mtim.tv_nsec / 1000;
    /* It may have been written since it was read. */
    return (gsize)status.st_size == g_bytes_get_size(bytes) &&
           ABS(age) >= (empty ? SETTLE_EMPTY : SETTLE_SHORTER);
}

/* NULL without an error if the file is missing. */
static GBytes *read_settled(const RtDiskFile *self, RtVisit *visit, gboolean saving)
{
    const gint64 end = g_get_monotonic_time() + 2 * SETTLE_EMPTY;
    for (;;) {
        g_autoptr(GBytes) bytes = rt_file_read(self->path, &visit->error);
        if (g_error_matches(visit->error, RT_ERROR, RT_ERROR_MISSING))
            g_clear_error(&visit->error);
        if (visit->error || is_settled(self, visit, bytes, saving))
            return g_steal_pointer(&bytes);
        if (g_get_monotonic_time() < end && rt_queue_pause(self->queue))
            continue;
        if (bytes) {
            g_set_error_literal(&visit->error, RT_ERROR, RT_ERROR_BUSY,
                                _("another program is writing the file"));
            rt_error_name_file(&visit->error, self->path);
        }
        return NULL;
    }
}

/* It leaves the file unknown, so that the next visit takes all of it for news. */
static gboolean read_head(const RtDiskFile *self, RtVisit *visit, GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    const char *bulk = size > LARGE_FILE ? g_strstr_len(data, (gssize)size, visit->bulk) : NULL;
    g_autoptr(GBytes) head = bulk ? g_bytes_new_from_bytes(bytes, 0, (gsize)(bulk - data)) : NULL;
    visit->value = head ? rt_format_decode(self->format, head, self->path, NULL, NULL) : NULL;
    visit->partial = visit->value != NULL;
    return visit->partial;
}

static void read_file(RtDiskFile *self, RtVisit *visit, gboolean saving)
{
    g_autoptr(GBytes) found = read_settled(self, visit, saving);
    if (visit->error || (found && visit->bulk && read_head(self, visit, found)))
        return;
    visit->missing = !found;
    visit->vanished = !found && self->known;
    GBytes *bytes = found ? found : self->known;
    visit->value =
        bytes ? rt_format_decode(self->format, bytes, self->path, &visit->reading, &visit->error)
              : self->format->fresh();
    if (!visit->value || rt_file_contents_equal(bytes, self->known))
        return;
    if (has_shrunk(self, bytes) &&
        (!self->shrunk_from || count_lines(self->known) >= count_lines(self->shrunk_from)))
        set_bytes(&self->shrunk_from, self->known);
    set_bytes(&self->known, bytes);
    self->ours = FALSE;
    visit->foreign = TRUE;
}

/* Whether the file holds more than the value that was read from it. */
static gboolean would_lose_text(const RtDiskFile *self, const RtVisit *visit)
{
    if (visit->reading.lossy || !self->format->literal || self->ours || !self->known)
        return visit->reading.lossy;
    g_autofree char *text = rt_text_decode(self->known, NULL);
    g_autofree char *printed = self->format->print(visit->value);
    return !rt_text_same_lines(text, printed);
}

static gboolean write_bytes(RtDiskFile *self, RtVisit *visit, GBytes *bytes)
{
    if (!rt_file_write(self->path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                       &visit->error))
        return FALSE;
    set_bytes(&self->known, bytes);
    visit->missing = FALSE;
    return TRUE;
}

static gboolean keep(RtDiskFile *self, RtVisit *visit, GBytes *bytes)
{
    if (!bytes || bytes == self->copied)
        return TRUE;
    if (!rt_file_keep_copy(self->path, bytes, &visit->error))
        return FALSE;
    set_bytes(&self->copied, bytes);
    return TRUE;
}

static gboolean write_value(RtDiskFile *self, RtVisit *visit, gboolean keep_copy)
{
    char *text = self->format->print(visit->value);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    if (!visit->missing && rt_file_contents_equal(bytes, self->known))
        return TRUE;

    /* Never write what the next start would refuse. */
    gpointer read_back = rt_format_decode(self->format, bytes, self->path, NULL, &visit->error);
    if (!read_back)
        return FALSE;
    self->format->free(read_back);

    if (!keep(self, visit, self->shrunk_from))
        return FALSE;
    set_bytes(&self->shrunk_from, NULL);
    if ((keep_copy && !keep(self, visit, self->known)) || !write_bytes(self, visit, bytes))
        return FALSE;
    self->ours = TRUE;
    rt_reading_clear(&visit->reading);
    return TRUE;
}

static void start_afresh(RtDiskFile *self, RtVisit *visit)
{
    gpointer fresh = self->format->fresh();
    g_autofree char *text = self->format->print(fresh);
    self->format->free(fresh);
    if (!rt_file_set_aside(self->path, text, &visit->not_afresh))
        return;
    g_clear_error(&visit->error);
    set_bytes(&self->known, NULL);
    read_file(self, visit, FALSE);
}

static RtChangeStatus fate_of_leader(const RtReceipt *receipt)
{
    return receipt->change.after ? receipt->change.after->status : RT_CHANGE_SAVED;
}

/* Returns whether the value is to be written; `keep_copy` gets whether any change wants a copy. */
static gboolean apply_changes(RtVisit *visit, gboolean *keep_copy)
{
    gboolean changed = FALSE;
    for (guint i = 0; i < visit->taken; i++) {
        RtReceipt *receipt = visit->changes->pdata[i];
        if (fate_of_leader(receipt) == RT_CHANGE_SAVED &&
            receipt->apply(visit->value, receipt->change.data,
                           visit->dropped ? NULL : &visit->dropped)) {
            changed = TRUE;
            *keep_copy |= receipt->change.keep_copy;
        } else {
            receipt->status = RT_CHANGE_DROPPED;
            visit->foreign = TRUE;
        }
    }
    return changed;
}

static void save(RtDiskFile *self, RtVisit *visit, gboolean locked)
{
    gboolean keep_copy = visit->taken && would_lose_text(self, visit);
    const gboolean changed = apply_changes(visit, &keep_copy);
    if (!locked || (changed ? !write_value(self, visit, keep_copy)
                            : visit->vanished && !write_bytes(self, visit, self->known)))
        return;
    for (guint i = 0; i < visit->taken; i++) {
        RtReceipt *receipt = visit->changes->pdata[i];
        if (receipt->status == RT_CHANGE_PENDING)
            receipt->status = RT_CHANGE_SAVED;
    }
}

void rt_disk_file_visit(RtDiskFile *self, RtVisit *visit)
{
    while (visit->taken < visit->changes->len &&
           fate_of_leader(visit->changes->pdata[visit->taken]) != RT_CHANGE_PENDING)
        visit->taken++;
    const gboolean saving = visit->taken || visit->afresh ||
                            (self->known && !g_file_test(self->path, G_FILE_TEST_EXISTS));
    g_autoptr(GError) unlocked = NULL;
    g_autoptr(RtLock) lock = saving ? rt_lock_folder_of(self->path, self->queue, &unlocked) : NULL;

    read_file(self, visit, saving);
    if (visit->afresh && !visit->value && visit->error->code != RT_ERROR_NEWER &&
        visit->error->code != RT_ERROR_BUSY) {
        if (lock)
            start_afresh(self, visit);
        else
            visit->not_afresh = g_steal_pointer(&unlocked);
    }
    if (visit->value) {
        visit->error = g_steal_pointer(&unlocked);
        save(self, visit, lock != NULL);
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
