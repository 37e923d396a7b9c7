/* A file and its value in memory, kept in step with each other.
 *
 * A change is a function. It is applied at once to the value in memory, and again, on the save
 * queue and under the folder's lock, to whatever the file holds by then; so nobody else's update is
 * lost. It stays pending, and is tried again, until it is on disk. A file that vanishes is written
 * again from memory.
 *
 * Signals: "changed" (the value), "status" (state, trouble or notes), "dropped" (const char *why)
 * for a change that no longer fits the file, "not-afresh" (const char *why), "restored" for a file
 * that has been written again, and "settled" when changes have been saved or dropped. */
#pragma once

#include "model/io/format.h"
#include "model/io/queue.h"
#include "model/store/change.h"

#include <glib-object.h>

#define RT_TYPE_SYNCED_FILE (rt_synced_file_get_type())
G_DECLARE_FINAL_TYPE(RtSyncedFile, rt_synced_file, RT, SYNCED_FILE, GObject)

typedef enum {
    RT_SYNC_CURRENT,    /* it was read, and the last save, if any, went well */
    RT_SYNC_MISSING,    /* there is no file, and none on its way */
    RT_SYNC_UNWRITABLE, /* it was read, but the last save failed */
    RT_SYNC_UNREADABLE, /* the value in memory is not the file's, which is left as it is */
    RT_SYNC_NEWER,      /* likewise, because a later release wrote it */
} RtSyncState;

/* Reads the file before it returns, and watches it from then on. */
RtSyncedFile *rt_synced_file_new(RtQueue *queue, const char *path, const RtFormat *format);

/* The same, but a large file is read only as far as the text `bulk`, which may be NULL. The whole
 * value follows from the queue, as if the file had changed. */
RtSyncedFile *rt_synced_file_new_hasty(RtQueue *queue, const char *path, const RtFormat *format,
                                       const char *bulk);

/* Owned by the synced file, and good until the main loop runs again. Where the file has never been
 * readable, it is the format's fresh value. */
gconstpointer rt_synced_file_get(RtSyncedFile *file);
const char *rt_synced_file_get_path(RtSyncedFile *file);

/* FALSE, with nothing changed, if the change refuses the value in memory. */
gboolean rt_synced_file_change(RtSyncedFile *file, RtChangeFunc apply, RtChange change,
                               GError **error);

/* The latest change that is still pending, or NULL. It is good until the main loop runs again. */
RtReceipt *rt_synced_file_get_latest(RtSyncedFile *file);

/* Saves the changes that waited for another file's, if they need wait no longer. */
void rt_synced_file_resume(RtSyncedFile *file);

/* Writes the fresh value, if the file is missing. */
void rt_synced_file_create(RtSyncedFile *file);

/* Reads the file again, and saves what is pending. */
void rt_synced_file_retry(RtSyncedFile *file);

/* Sets an unreadable file aside under another name, and writes a fresh one. If either step
 * fails, the file stays where it is, and unreadable. */
void rt_synced_file_start_afresh(RtSyncedFile *file);

RtSyncState rt_synced_file_get_state(RtSyncedFile *file);

/* Why the last reading or saving failed, or NULL. */
const GError *rt_synced_file_get_trouble(RtSyncedFile *file);

/* Whether the state is RT_SYNC_UNREADABLE or RT_SYNC_NEWER. */
gboolean rt_synced_file_is_unreadable(RtSyncedFile *file);

/* Whether memory holds anything that the disk does not, in any state. */
gboolean rt_synced_file_is_unsaved(RtSyncedFile *file);

/* What the reader passed over, for the user; or NULL. */
const char *rt_synced_file_get_notes(RtSyncedFile *file);
