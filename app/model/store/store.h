/* The store owns the game's files, and the queues on which they are saved. */
#pragma once

#include "model/craps/history.h"
#include "model/craps/tables.h"
#include "model/run/records.h"
#include "model/store/synced-file.h"

typedef struct RtStore RtStore;

/* The files that are saved as one. trace.txt and the preferences are each saved by themselves. */
typedef enum {
    RT_FILE_ROSTER,
    RT_FILE_HISTORIES,
    RT_FILE_TABLES,
    RT_FILE_SCORES,
    RT_FILE_RECORDS,
    RT_N_STORE_FILES,
} RtStoreFile;

/* Creates the folder. Without players.txt, score.txt and trace.txt, it writes the default map. */
RtStore *rt_store_new(const char *data_dir);

/* Waits for pending saves first. If the disk is stuck, it gives up and frees nothing. */
void rt_store_free(RtStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtStore, rt_store_free)

const char *rt_store_get_folder(const RtStore *store);

/* Returns the data folder if --data-dir named it, or else NULL. */
const char *rt_store_get_data_dir(const RtStore *store);

/* The maps folder has a queue of its own, so that adding a large pack delays no roll or run. */
RtQueue *rt_store_get_queue(const RtStore *store);
RtQueue *rt_store_get_maps_queue(const RtStore *store);

/* Makes a change to any of the RtStoreFiles. See rt_file_group_change(). */
gboolean rt_store_change(RtStore *store, RtChange change, GError **error);

/* These return the values in memory, which the store owns. Each is valid until the main loop runs.
 */
RtValues *rt_store_get_values(const RtStore *store);
const RtRoster *rt_store_get_roster(const RtStore *store);
const RtTables *rt_store_get_tables(const RtStore *store);
const RtScores *rt_store_get_scores(const RtStore *store);
const RtRecords *rt_store_get_records(const RtStore *store);

/* These return the store's synced files, for their state and their signals. */
RtSyncedFile *rt_store_file(const RtStore *store, RtStoreFile file);
RtSyncedFile *rt_store_trace_file(const RtStore *store);
RtSyncedFile *rt_store_preferences_file(const RtStore *store);

/* Retries failed saves and waits for the queue. Returns NULL if everything is saved, or else a new
 * string that says why not. Unsaved preferences are too minor to report. */
char *rt_store_flush(RtStore *store);

/* Like rt_store_flush(), but without blocking: `flushed` gets the result within three seconds and
 * must not free it. A second call does nothing while the first is in progress. */
typedef void (*RtFlushFunc)(gpointer data, const char *causes);
void rt_store_flush_async(RtStore *store, RtFlushFunc flushed, gpointer data);
