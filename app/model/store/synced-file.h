/* A file and its value in memory, kept in step with each other.
 *
 * A change is a function. It is applied at once to the value in memory. The save queue then locks
 * the folder and applies it to what the file holds by then, so no other program's update is lost. A
 * change stays pending, and is retried, until it is saved. A deleted file is rewritten.
 *
 * Signals: "changed" (the value), "status" (the state, error or notes), "dropped" (const char *why)
 * when a change no longer fits the file, "not-afresh" (const char *why) when starting afresh fails,
 * "restored" when a deleted file is rewritten, and "settled" when changes are saved or dropped. */
#pragma once

#include "model/io/format.h"
#include "model/io/queue.h"
#include "model/store/change.h"

#include <glib-object.h>

#define RT_TYPE_SYNCED_FILE (rt_synced_file_get_type())
G_DECLARE_FINAL_TYPE(RtSyncedFile, rt_synced_file, RT, SYNCED_FILE, GObject)

typedef enum {
    RT_SYNC_CURRENT,    /* the file was read, and the last save, if any, succeeded */
    RT_SYNC_MISSING,    /* there is no file, and no save is pending */
    RT_SYNC_UNWRITABLE, /* the file was read, but the last save failed */
    RT_SYNC_UNREADABLE, /* the file could not be read or parsed, and is left untouched */
    RT_SYNC_NEWER,      /* a later release wrote the file, so it is left untouched */
} RtSyncState;

/* Reads the file before it returns, and watches it from then on. `queue` is not owned. */
RtSyncedFile *rt_synced_file_new(RtQueue *queue, const char *path, const RtFormat *format);

/* Like rt_synced_file_new(), but at first parses a large file only up to the text `stop_at`, unless
 * that is NULL. The queue reads the whole file later, and "changed" is emitted then. */
RtSyncedFile *rt_synced_file_new_partial(RtQueue *queue, const char *path, const RtFormat *format,
                                         const char *stop_at);

/* Returns the value, which the synced file owns. It is valid until the main loop runs again. If the
 * file has never been readable, it is the format's fresh value. */
gconstpointer rt_synced_file_get(RtSyncedFile *file);
const char *rt_synced_file_get_path(RtSyncedFile *file);

/* Applies a change and queues its save. Returns FALSE, with nothing changed, if `apply` fails. */
gboolean rt_synced_file_change(RtSyncedFile *file, RtChangeFunc apply, RtChange change,
                               GError **error);

/* Returns the newest pending change, or NULL. It is valid until the main loop runs again. */
RtReceipt *rt_synced_file_get_latest(RtSyncedFile *file);

/* Saves the changes that were waiting for a change to another file, if that one has finished. */
void rt_synced_file_resume(RtSyncedFile *file);

/* Writes the fresh value, if the file is missing. */
void rt_synced_file_create(RtSyncedFile *file);

/* Reads the file again, and saves what is pending. */
void rt_synced_file_retry(RtSyncedFile *file);

/* Sets an unreadable file aside under another name, and writes a fresh one. If either step
 * fails, the file stays where it is, and unreadable. */
void rt_synced_file_start_afresh(RtSyncedFile *file);

RtSyncState rt_synced_file_get_state(RtSyncedFile *file);

/* Returns the error of the last read or save, or NULL. The synced file owns it. */
const GError *rt_synced_file_get_error(RtSyncedFile *file);

/* Whether the state is RT_SYNC_UNREADABLE or RT_SYNC_NEWER. */
gboolean rt_synced_file_is_unreadable(RtSyncedFile *file);

/* Whether memory holds anything that the disk does not, in any state. */
gboolean rt_synced_file_is_unsaved(RtSyncedFile *file);

/* Returns the parser's notes on what it skipped, or NULL. The synced file owns them. */
const char *rt_synced_file_get_notes(RtSyncedFile *file);
