/* A transaction locks a folder, reads a group's files, applies the pending commands to them, and
 * writes the result as one. Each command is saved whole, or waits, or is dropped. */
#pragma once

#include "model/store/command.h"

typedef struct {
    /* These last as long as the group. */
    RtQueue *queue;
    char *folder;
    guint n_files;
    RtDiskFile files[RT_GROUP_MAX_FILES];
    RtFileSet optional; /* the files that commands do without while they are unreadable */
    RtFileSet stale;    /* the files whose value in memory is out of date */

    /* The caller sets these for each run. */
    GPtrArray *commands; /* of RtCommand, oldest first */
    RtFileSet afresh;    /* the files to set aside if they are unreadable */
    gint64 asked_at;

    /* A run sets these, and the caller frees them. */
    RtValues values;    /* has every command that fits, and at least the readable stale files */
    RtFileSet vanished; /* the files that were found deleted */
    gboolean set_aside; /* an interrupted save could not be finished */
    GError *afresh_error;
} RtTransaction;

/* Only reads, and takes no lock, so that no other program can keep this one from starting.
 * Returns FALSE if a full run is due, to read the rest of a large file or to finish a journal. */
gboolean rt_transaction_run_first(RtTransaction *transaction);

/* This may wait for other programs, so it must run on the queue. */
void rt_transaction_run(RtTransaction *transaction);
