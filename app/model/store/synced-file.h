/* Files and their values in memory, kept in step with each other.
 *
 * The files of a group are saved as one. A change applies at once in memory. All the changes that
 * are made while the signals are held (see signals.h) form one command, which stays pending, and is
 * retried, until a transaction has saved or dropped it. A deleted file is written again.
 *
 * Signals of a file:
 *   "changed"                                      its value
 *   "status"                                       its error or notes
 *   "restored"                                     it was deleted, and has been written again
 *   "dropped" (const char *why, guint number)      a command that changed it no longer fits
 *   "trouble" (const char *message)                starting afresh or finishing a save has failed
 */
#pragma once

#include "model/store/command.h"

#include <glib-object.h>

#define RT_TYPE_SYNCED_FILE (rt_synced_file_get_type())
G_DECLARE_FINAL_TYPE(RtSyncedFile, rt_synced_file, RT, SYNCED_FILE, GObject)

typedef struct RtFileGroup RtFileGroup;

typedef struct {
    const char *name;
    const RtFormat *format;
    gboolean optional;   /* while the file is unreadable, commands are saved without it */
    const char *stop_at; /* or NULL; a large file is at first parsed only up to this text */
} RtFileSpec;

/* Reads the files before it returns, and watches them from then on. `queue` is not owned, and must
 * have finished before the group is freed. */
RtFileGroup *rt_file_group_new(RtQueue *queue, const char *folder, const RtFileSpec *specs,
                               guint n_files);
void rt_file_group_free(RtFileGroup *group);

/* The group owns what these return. A value is valid until the main loop runs again. */
RtSyncedFile *rt_file_group_get(RtFileGroup *group, guint file);
RtValues *rt_file_group_get_values(RtFileGroup *group);

/* Takes ownership of the change, applies it and queues its save, unless it refuses. */
gboolean rt_file_group_change(RtFileGroup *group, RtChange change, GError **error);

/* Returns the number of the latest command, by which "dropped" would name it. */
guint rt_file_group_get_latest(const RtFileGroup *group);

RtFileGroup *rt_synced_file_get_group(RtSyncedFile *file);
gconstpointer rt_synced_file_get(RtSyncedFile *file);
const char *rt_synced_file_get_path(RtSyncedFile *file);

/* Writes the fresh value, if the file is missing. */
void rt_synced_file_create(RtSyncedFile *file);

/* Reads the file's group again, and saves what is pending. */
void rt_synced_file_retry(RtSyncedFile *file);

/* Sets an unreadable file aside under another name, and writes a fresh one. If either step
 * fails, the file stays where it is, and unreadable. */
void rt_synced_file_start_afresh(RtSyncedFile *file);

/* A file with a pending command is never RT_SYNC_MISSING. */
RtSyncState rt_synced_file_get_state(RtSyncedFile *file);
gboolean rt_synced_file_is_unreadable(RtSyncedFile *file);

/* A file is unsaved if a pending command changes it, or if it has vanished from the disk. */
gboolean rt_synced_file_is_unsaved(RtSyncedFile *file);
gboolean rt_synced_file_has_vanished(RtSyncedFile *file);

/* These return the last error, and the parser's notes on what it skipped. Each may be NULL. */
const GError *rt_synced_file_get_error(RtSyncedFile *file);
const char *rt_synced_file_get_notes(RtSyncedFile *file);
