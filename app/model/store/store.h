/* The data folder: the game's files, kept in step with memory through one save queue. */
#pragma once

#include "model/craps/history.h"
#include "model/craps/tables.h"
#include "model/run/records.h"
#include "model/store/synced-file.h"

typedef struct RtStore RtStore;

/* Makes the folder, and gives one that has none of the three main files the square. */
RtStore *rt_store_new(const char *data_dir);

/* Finishes the queue first. */
void rt_store_free(RtStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtStore, rt_store_free)

const char *rt_store_get_folder(const RtStore *store);

/* The folder, if --data-dir named it; else NULL. */
const char *rt_store_get_data_dir(const RtStore *store);
RtQueue *rt_store_get_queue(const RtStore *store);

/* What the files hold. Each value is the store's, and good until the main loop runs again. */
const RtRoster *rt_store_get_roster(const RtStore *store);
const RtTables *rt_store_get_tables(const RtStore *store);
const RtScores *rt_store_get_scores(const RtStore *store);
const RtRecords *rt_store_get_records(const RtStore *store);
const RtPattern *rt_store_get_trace(const RtStore *store);

/* NULL for a player who has none yet. */
const RtHistory *rt_store_get_history(const RtStore *store, const char *name);

/* Changes to them, made as rt_synced_file_change() says. */
typedef gboolean (*RtRosterFunc)(RtRoster *roster, gconstpointer data, GError **error);
typedef gboolean (*RtHistoriesFunc)(GHashTable *histories, gconstpointer data, GError **error);
typedef gboolean (*RtTablesFunc)(RtTables *tables, gconstpointer data, GError **error);
typedef gboolean (*RtScoresFunc)(RtScores *scores, gconstpointer data, GError **error);
typedef gboolean (*RtRecordsFunc)(RtRecords *records, gconstpointer data, GError **error);
gboolean rt_store_change_roster(RtStore *store, RtRosterFunc apply, RtChange change,
                                GError **error);
void rt_store_change_histories(RtStore *store, RtHistoriesFunc apply, RtChange change);
void rt_store_change_tables(RtStore *store, RtTablesFunc apply, RtChange change);
void rt_store_change_scores(RtStore *store, RtScoresFunc apply, RtChange change);
void rt_store_change_records(RtStore *store, RtRecordsFunc apply, RtChange change);

/* The files themselves, for their state and their signals. */
RtSyncedFile *rt_store_roster_file(const RtStore *store);
RtSyncedFile *rt_store_histories_file(const RtStore *store);
RtSyncedFile *rt_store_tables_file(const RtStore *store);
RtSyncedFile *rt_store_scores_file(const RtStore *store);
RtSyncedFile *rt_store_records_file(const RtStore *store);
RtSyncedFile *rt_store_trace_file(const RtStore *store);
RtSyncedFile *rt_store_preferences_file(const RtStore *store);

/* Tries failed saves once more, and finishes the queue. Returns NULL if all is saved, or else new
 * text that says why not. Preferences are not worth that warning. */
char *rt_store_flush(RtStore *store);

/* The same without blocking: `flushed` gets that text within three seconds. While one such flush
 * is under way, another does nothing. */
typedef void (*RtFlushFunc)(gpointer data, const char *causes);
void rt_store_flush_async(RtStore *store, RtFlushFunc flushed, gpointer data);
