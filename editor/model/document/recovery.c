/* Keeps copies of unsaved work, so that it survives a crash. */
#include "editor/model/document/recovery.h"

#include "model/io/error.h"
#include "model/io/file.h"
#include "model/io/lock.h"

#include <glib/gstdio.h>

static const char folder_name[] = "recovery";

struct RtRecovery {
    RtQueue *queue;
    char *path;
    char *lock_path;
    RtLock *lock; /* once a job has been queued, only jobs may use this */
    RtDraft *draft;
    GError *read_error;
    gboolean on_disk;
    RtKeptFunc kept;
    gpointer kept_data;
};

static RtRecovery *new_named(RtQueue *queue, const char *data_folder, const char *name)
{
    RtRecovery *recovery = g_rc_box_new0(RtRecovery);
    recovery->queue = queue;
    recovery->path = g_build_filename(data_folder, folder_name, name, NULL);
    recovery->lock_path = g_strconcat(recovery->path, ".lock", NULL);
    return recovery;
}

RtRecovery *rt_recovery_new(RtQueue *queue, const char *data_folder)
{
    g_autofree char *unique = g_uuid_string_random();
    g_autofree char *name = g_strconcat(unique, ".ini", NULL);
    return new_named(queue, data_folder, name);
}

/* Returns NULL if a running editor holds the copy's lock. Any other lock error is ignored. */
static RtRecovery *adopt_named(RtQueue *queue, const char *data_folder, const char *name)
{
    RtRecovery *recovery = new_named(queue, data_folder, name);
    g_autoptr(GError) lock_error = NULL;
    recovery->lock = rt_lock_take(recovery->lock_path, &lock_error);
    if (g_error_matches(lock_error, RT_ERROR, RT_ERROR_BUSY)) {
        rt_recovery_free(recovery);
        return NULL;
    }
    recovery->on_disk = TRUE;
    recovery->draft = rt_format_load(&rt_draft_format, recovery->path, NULL, &recovery->read_error);
    return recovery;
}

GPtrArray *rt_recovery_adopt_all(RtQueue *queue, const char *data_folder)
{
    GPtrArray *found = g_ptr_array_new_with_free_func((GDestroyNotify)rt_recovery_free);
    g_autofree char *folder = g_build_filename(data_folder, folder_name, NULL);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        RtRecovery *recovery =
            g_str_has_suffix(name, ".ini") ? adopt_named(queue, data_folder, name) : NULL;
        if (recovery)
            g_ptr_array_insert(found, recovery->draft ? 0 : -1, recovery);
    }
    return found;
}

static void clear_recovery(gpointer data)
{
    RtRecovery *recovery = data;
    g_clear_pointer(&recovery->lock, rt_lock_release);
    g_clear_pointer(&recovery->draft, rt_draft_free);
    g_clear_error(&recovery->read_error);
    g_free(recovery->path);
    g_free(recovery->lock_path);
}

void rt_recovery_free(RtRecovery *recovery)
{
    recovery->kept = NULL;
    g_rc_box_release_full(recovery, clear_recovery);
}

const RtDraft *rt_recovery_get_draft(const RtRecovery *recovery)
{
    return recovery->draft;
}

const GError *rt_recovery_get_error(const RtRecovery *recovery)
{
    return recovery->read_error;
}

gboolean rt_recovery_set_aside(RtRecovery *recovery, GError **error)
{
    if (!rt_file_set_aside(recovery->path, NULL, error))
        return FALSE;
    rt_recovery_discard(recovery);
    return TRUE;
}

void rt_recovery_listen(RtRecovery *recovery, RtKeptFunc kept, gpointer data)
{
    recovery->kept = kept;
    recovery->kept_data = data;
}

typedef struct {
    RtRecovery *recovery;
    RtDraft *draft; /* NULL to remove the copy */
    GError *error;
} Job;

static void run_job(gpointer data)
{
    Job *job = data;
    RtRecovery *recovery = job->recovery;
    if (job->draft) {
        if (!recovery->lock)
            recovery->lock = rt_lock_take(recovery->lock_path, NULL);
        g_autofree char *text = rt_draft_format.print(job->draft);
        rt_file_write_text(recovery->path, text, &job->error);
    } else {
        (void)g_unlink(recovery->path);
        (void)g_unlink(recovery->lock_path);
        g_clear_pointer(&recovery->lock, rt_lock_release);
    }
}

static void finish_job(gpointer data)
{
    Job *job = data;
    if (job->recovery->kept)
        job->recovery->kept(job->recovery->kept_data, job->error);
    g_rc_box_release_full(job->recovery, clear_recovery);
    g_clear_error(&job->error);
    g_clear_pointer(&job->draft, rt_draft_free);
    g_free(job);
}

static void submit(RtRecovery *recovery, RtDraft *draft)
{
    recovery->on_disk = draft != NULL;
    rt_queue_push(recovery->queue, run_job, finish_job,
                  g_memdup2(&(Job){g_rc_box_acquire(recovery), draft, NULL}, sizeof(Job)));
}

void rt_recovery_keep(RtRecovery *recovery, RtDocument *document, const char *path,
                      const char *base)
{
    RtPattern *pattern =
        rt_document_is_modified(document) ? rt_document_new_pattern(document) : NULL;
    const RtRect sheet = rt_document_get_sheet(document);
    if (pattern)
        submit(recovery, g_memdup2(&(RtDraft){pattern, sheet.width, sheet.height, g_strdup(path),
                                              g_strdup(base)},
                                   sizeof(RtDraft)));
    else
        rt_recovery_discard(recovery);
}

void rt_recovery_discard(RtRecovery *recovery)
{
    if (recovery->on_disk)
        submit(recovery, NULL);
}
