/* The disk I/O of a synced file. A sync job reads the file, applies changes and writes it back. */
#pragma once

#include "model/io/format.h"
#include "model/io/queue.h"
#include "model/store/change.h"

typedef struct RtDiskFile RtDiskFile;

typedef struct {
    /* The caller sets these. */
    GPtrArray *changes;  /* of RtReceipt, oldest first */
    gboolean afresh;     /* set the file aside if it is unreadable */
    const char *stop_at; /* or NULL; see rt_synced_file_new_partial() */
    gint64 asked_at;

    /* The job sets these, and the caller frees them. */
    gpointer value;   /* the file's value with the ready changes; NULL if it is unreadable */
    guint n_ready;    /* how many changes were ready; the rest wait for another file */
    gboolean differs; /* `value` differs from the one in memory */
    gboolean partial; /* `value` lacks everything from `stop_at` on */
    gboolean missing;
    gboolean vanished; /* the file was deleted; unless `missing` is set, it has been rewritten */
    RtReadReport reading;
    GError *error;
    GError *drop_error;
    GError *afresh_error;
} RtSyncJob;

RtDiskFile *rt_disk_file_new(RtQueue *queue, const char *path, const RtFormat *format);
void rt_disk_file_free(RtDiskFile *file);

/* This blocks, so every job except a file's first must run on the queue. */
void rt_disk_file_sync(RtDiskFile *file, RtSyncJob *job);
