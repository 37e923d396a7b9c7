/* Reads one file with care for text editors, and stages its new contents with any backups. */
#include "model/store/disk-file.h"

#include "model/io/error.h"
#include "model/io/file.h"
#include "model/io/text.h"
#include "model/store/journal.h"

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

gboolean rt_sync_state_is_unreadable(RtSyncState state)
{
    return state == RT_SYNC_UNREADABLE || state == RT_SYNC_NEWER;
}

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
static gboolean is_settled(const RtDiskFile *self, GBytes *bytes, gint64 asked_at, gboolean saving)
{
    if (!bytes)
        return !self->known || g_get_monotonic_time() - asked_at >= SETTLE_MISSING;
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
static GBytes *read_settled(RtDiskFile *self, RtQueue *queue, gint64 asked_at, gboolean saving)
{
    const gint64 end = g_get_monotonic_time() + 2 * SETTLE_EMPTY;
    for (;;) {
        g_autoptr(GBytes) bytes = rt_journal_read_file(self->path, &self->error);
        if (g_error_matches(self->error, RT_ERROR, RT_ERROR_MISSING))
            g_clear_error(&self->error);
        if (self->error || is_settled(self, bytes, asked_at, saving))
            return g_steal_pointer(&bytes);
        if (g_get_monotonic_time() < end && rt_queue_pause(queue))
            continue;
        if (bytes) {
            g_set_error_literal(&self->error, RT_ERROR, RT_ERROR_BUSY,
                                _("another program is writing the file"));
            rt_error_name_file(&self->error, self->path);
        }
        return NULL;
    }
}

/* Parses a large file up to `stop_at`. `known` stays unset, so the next read finds all of it new.
 */
static gboolean parse_head(RtDiskFile *self, GBytes *bytes, const char *stop_at)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    const char *end = size > LARGE_FILE ? g_strstr_len(data, (gssize)size, stop_at) : NULL;
    g_autoptr(GBytes) head = end ? g_bytes_new_from_bytes(bytes, 0, (gsize)(end - data)) : NULL;
    self->value = head ? rt_format_decode(self->format, head, self->path, NULL, NULL) : NULL;
    return self->value != NULL;
}

static void parse(RtDiskFile *self, GBytes *bytes)
{
    g_auto(RtReadReport) reading = {0};
    self->value = rt_format_decode(self->format, bytes, self->path, &reading, &self->error);
    if (!self->value)
        return;
    if (has_shrunk(self, bytes) &&
        (!self->shrunk_from || count_lines(self->known) >= count_lines(self->shrunk_from)))
        set_bytes(&self->shrunk_from, self->known);
    set_bytes(&self->known, bytes);
    self->ours = FALSE;
    const RtReadReport earlier = self->reading;
    self->reading = reading;
    reading = earlier;
}

gboolean rt_disk_file_read(RtDiskFile *self, RtQueue *queue, gint64 asked_at, gboolean saving)
{
    const char *stop_at = g_steal_pointer(&self->stop_at);
    g_clear_error(&self->error);
    g_clear_pointer(&self->value, self->format->free);
    g_autoptr(GBytes) bytes = read_settled(self, queue, asked_at, saving);
    if (bytes && !rt_file_contents_equal(bytes, self->known) &&
        !(stop_at && parse_head(self, bytes, stop_at)))
        parse(self, bytes);
    self->vanished = !bytes && !self->error && self->known;
    if (self->error)
        self->state = self->error->code == RT_ERROR_BUSY    ? RT_SYNC_UNWRITABLE
                      : self->error->code == RT_ERROR_NEWER ? RT_SYNC_NEWER
                                                            : RT_SYNC_UNREADABLE;
    else
        self->state = bytes || self->known ? RT_SYNC_CURRENT : RT_SYNC_MISSING;
    return self->value != NULL;
}

gpointer rt_disk_file_new_value(RtDiskFile *self)
{
    if (self->value)
        return g_steal_pointer(&self->value);
    return self->known ? rt_format_decode(self->format, self->known, self->path, NULL, NULL)
                       : self->format->fresh();
}

static char *print_and_free(const RtFormat *format, gpointer value)
{
    char *text = format->print(value);
    format->free(value);
    return text;
}

gboolean rt_disk_file_start_afresh(RtDiskFile *self, GError **error)
{
    g_autofree char *text = print_and_free(self->format, self->format->fresh());
    if (!rt_file_set_aside(self->path, text, error))
        return FALSE;
    set_bytes(&self->known, NULL);
    return TRUE;
}

static gboolean would_lose_text(RtDiskFile *self)
{
    if (self->reading.lossy || !self->format->literal || self->ours || !self->known)
        return self->reading.lossy;
    g_autofree char *text = rt_text_decode(self->known, NULL);
    g_autofree char *printed = print_and_free(self->format, rt_disk_file_new_value(self));
    return !rt_text_same_lines(text, printed);
}

static gboolean back_up(RtDiskFile *self, GBytes *bytes)
{
    if (!bytes || bytes == self->copied)
        return TRUE;
    if (!rt_file_keep_copy(self->path, bytes, &self->error))
        return FALSE;
    set_bytes(&self->copied, bytes);
    return TRUE;
}

static gboolean prepare_to_replace(RtDiskFile *self, GBytes *bytes, gboolean keep_copy)
{
    /* Never write a file that the next start could not read. */
    gpointer read_back = rt_format_decode(self->format, bytes, self->path, NULL, &self->error);
    if (!read_back)
        return FALSE;
    self->format->free(read_back);
    if (!back_up(self, self->shrunk_from))
        return FALSE;
    set_bytes(&self->shrunk_from, NULL);
    return !(keep_copy || would_lose_text(self)) || back_up(self, self->known);
}

gboolean rt_disk_file_stage(RtDiskFile *self, gconstpointer value, gboolean keep_copy)
{
    char *text = value ? self->format->print(value) : NULL;
    g_autoptr(GBytes) bytes =
        text ? g_bytes_new_take(text, strlen(text)) : g_bytes_ref(self->known);
    const gboolean same = rt_file_contents_equal(bytes, self->known);
    if (same && !self->vanished)
        return TRUE;
    if ((same || prepare_to_replace(self, bytes, keep_copy)) &&
        rt_file_stage(self->path, bytes, &self->error))
        self->staged = g_steal_pointer(&bytes);
    else
        self->state = RT_SYNC_UNWRITABLE;
    return self->staged != NULL;
}

void rt_disk_file_unstage(RtDiskFile *self, gboolean committed)
{
    g_autoptr(GBytes) staged = g_steal_pointer(&self->staged);
    if (staged && !committed) {
        g_autofree char *path = rt_file_staged_path(self->path);
        (void)g_unlink(path);
    }
    if (!staged || !committed)
        return;
    self->state = RT_SYNC_CURRENT;
    self->vanished = FALSE;
    if (rt_file_contents_equal(staged, self->known))
        return;
    set_bytes(&self->known, staged);
    self->ours = TRUE;
    rt_read_report_clear(&self->reading);
}

void rt_disk_file_clear(RtDiskFile *self)
{
    g_clear_error(&self->error);
    g_clear_pointer(&self->value, self->format->free);
    rt_read_report_clear(&self->reading);
    set_bytes(&self->known, NULL);
    set_bytes(&self->shrunk_from, NULL);
    set_bytes(&self->copied, NULL);
}
