/* The store owns the game's files, each an RtSyncedFile, and the save queue that they share. */
#pragma once

#include "model/craps/history.h"
#include "model/craps/tables.h"
#include "model/run/records.h"
#include "model/store/synced-file.h"

typedef struct RtStore RtStore;

/* Creates the folder. Without players.txt, score.txt and trace.txt, it writes the default map. */
RtStore *rt_store_new(const char *data_dir);

/* Waits for pending saves first. If the disk is stuck, it gives up and frees nothing. */
void rt_store_free(RtStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtStore, rt_store_free)

const char *rt_store_get_folder(const RtStore *store);

/* Returns the data folder if --data-dir named it, or else NULL. */
const char *rt_store_get_data_dir(const RtStore *store);
RtQueue *rt_store_get_queue(const RtStore *store);

/* These return the files' values, which the store owns. Each is valid until the main loop runs. */
const RtRoster *rt_store_get_roster(const RtStore *store);
const RtTables *rt_store_get_tables(const RtStore *store);
const RtScores *rt_store_get_scores(const RtStore *store);
const RtRecords *rt_store_get_records(const RtStore *store);

/* Returns NULL for a player who has no history yet. */
const RtHistory *rt_store_get_history(const RtStore *store, const char *name);

/* These return the store's synced files, for their state, their signals and making changes. */
RtSyncedFile *rt_store_roster_file(const RtStore *store);
RtSyncedFile *rt_store_histories_file(const RtStore *store);
RtSyncedFile *rt_store_tables_file(const RtStore *store);
RtSyncedFile *rt_store_scores_file(const RtStore *store);
RtSyncedFile *rt_store_records_file(const RtStore *store);
RtSyncedFile *rt_store_trace_file(const RtStore *store);
RtSyncedFile *rt_store_preferences_file(const RtStore *store);

/* Retries failed saves and waits for the queue. Returns NULL if everything is saved, or else a new
 * string that says why not. Unsaved preferences are too minor to report. */
char *rt_store_flush(RtStore *store);

/* Like rt_store_flush(), but without blocking: `flushed` gets the result within three seconds and
 * must not free it. A second call does nothing while the first is in progress. */
typedef void (*RtFlushFunc)(gpointer data, const char *causes);
void rt_store_flush_async(RtStore *store, RtFlushFunc flushed, gpointer data);
