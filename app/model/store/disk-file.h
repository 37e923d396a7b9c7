/* One file as it was last seen on disk. All of this blocks, so after the first read it belongs on
 * the save queue. */
#pragma once

#include "model/io/format.h"
#include "model/io/queue.h"

typedef enum {
    RT_SYNC_CURRENT,    /* the file was read, and the last save, if any, succeeded */
    RT_SYNC_MISSING,    /* there is no file, and there has been none */
    RT_SYNC_UNWRITABLE, /* the last save failed */
    RT_SYNC_UNREADABLE, /* the file could not be read or parsed, and is left untouched */
    RT_SYNC_NEWER,      /* a later release wrote the file, so it is left untouched */
} RtSyncState;

gboolean rt_sync_state_is_unreadable(RtSyncState state);

typedef struct {
    const char *path;
    const RtFormat *format;
    const char *stop_at; /* or NULL; the first read parses a large file only up to this text */

    /* These describe the last read or write. */
    RtSyncState state;
    GError *error;
    gboolean vanished; /* the file was deleted, and is not yet written again */
    RtReadReport reading;

    GBytes *known;       /* the valid contents last read or written, or NULL */
    gboolean ours;       /* `known` was written by us, not read */
    gpointer value;      /* `known` as the read has just parsed it, or NULL */
    GBytes *staged;      /* what the next commit puts in place, or NULL */
    GBytes *shrunk_from; /* the contents before another program removed lines, or NULL */
    GBytes *copied;      /* the last backup, so that a retried save does not make another */
} RtDiskFile;

void rt_disk_file_clear(RtDiskFile *file);

/* Returns whether the contents are new. `asked_at` is when the reason to read arose, and `saving`
 * says whether a write will follow. Both decide how long to wait for a text editor. */
gboolean rt_disk_file_read(RtDiskFile *file, RtQueue *queue, gint64 asked_at, gboolean saving);

/* Returns a new value from the last valid contents, or else the format's fresh value. */
gpointer rt_disk_file_new_value(RtDiskFile *file);

/* Sets an unreadable file aside and writes a fresh one. It does both or neither. */
gboolean rt_disk_file_start_afresh(RtDiskFile *file, GError **error);

/* Stages `value` unless the file holds it already, after making any backup that is due. NULL
 * stands for the known contents. A failure is noted in the state and the error. */
gboolean rt_disk_file_stage(RtDiskFile *file, gconstpointer value, gboolean keep_copy);

/* Notes that the staged file, if there is one, has been put in place. Otherwise deletes it. */
void rt_disk_file_unstage(RtDiskFile *file, gboolean committed);
