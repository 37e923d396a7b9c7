/* The game's files and the save queue that they share. */
#include "model/store/store.h"

#include "model/craps/roster-file.h"
#include "model/map/map-file.h"
#include "model/run/records-file.h"
#include "model/store/folders.h"
#include "model/store/preferences.h"

#include <glib/gi18n.h>

/* This is longer than the wait after rt_queue_shorten_waits(), so only a stuck disk reaches it. */
enum {
    FLUSH_TIMEOUT_MS = 2600
};

typedef enum {
    PLAYERS,
    HISTORIES,
    TABLES,
    SCORES,
    RECORDS,
    TRACE,
    PREFERENCES,
    N_FILES,
} File;

struct RtStore {
    char *data_dir;
    char *folder;
    RtQueue *queue;
    RtSyncedFile *files[N_FILES];
    RtFlushFunc flushed;
    gpointer flushed_data;
    guint flush_timeout;
};

static const struct {
    const char *name;
    const RtFormat *format;
} files[N_FILES] = {
    [PLAYERS] = {RT_PLAYERS_FILE, &rt_roster_format},
    [HISTORIES] = {"craps.ini", &rt_histories_format},
    [TABLES] = {"tables.ini", &rt_tables_format},
    [SCORES] = {RT_SCORES_FILE, &rt_scores_format},
    [RECORDS] = {RT_RECORDS_FILE, &rt_records_format},
    [TRACE] = {RT_TRACE_FILE, &rt_map_format},
    [PREFERENCES] = {NULL, &rt_preferences_format},
};

static void resume_all(const RtStore *store)
{
    for (File file = 0; file < N_FILES; file++)
        rt_synced_file_resume(store->files[file]);
}

static void retry_all(const RtStore *store)
{
    for (File file = 0; file < N_FILES; file++)
        rt_synced_file_retry(store->files[file]);
}

RtStore *rt_store_new(const char *data_dir)
{
    RtStore *store = g_new0(RtStore, 1);
    store->folder = rt_folders_data(data_dir);
    store->data_dir = data_dir ? g_strdup(store->folder) : NULL;
    store->queue = rt_queue_new();
    for (File file = 0; file < N_FILES; file++) {
        g_autofree char *path = files[file].name ? rt_folders_file(data_dir, files[file].name)
                                                 : rt_folders_preferences(data_dir);
        store->files[file] =
            rt_synced_file_new_partial(store->queue, path, files[file].format,
                                       file == RECORDS ? RT_RECORDS_FIRST_RECORD : NULL);
        g_signal_connect_swapped(store->files[file], "settled", G_CALLBACK(resume_all), store);
        /* If one file was deleted, the others may have been too, without their watches noticing. */
        g_signal_connect_swapped(store->files[file], "restored", G_CALLBACK(retry_all), store);
    }
    if (rt_synced_file_get_state(store->files[PLAYERS]) == RT_SYNC_MISSING &&
        rt_synced_file_get_state(store->files[SCORES]) == RT_SYNC_MISSING)
        rt_synced_file_create(store->files[TRACE]);
    return store;
}

static char *causes_of_unsaved(const RtStore *store)
{
    GString *causes = g_string_new(NULL);
    gboolean unsaved = FALSE;
    for (File file = 0; file < PREFERENCES; file++) {
        const GError *last_error = rt_synced_file_get_error(store->files[file]);
        /* The default map of a new folder is not the user's work, so it is not reported. */
        if (!rt_synced_file_is_unsaved(store->files[file]) ||
            (file == TRACE && rt_synced_file_get_latest(store->files[file])))
            continue;
        unsaved = TRUE;
        if (last_error)
            g_string_append_printf(causes, "%s%s", causes->len ? "\n" : "", last_error->message);
    }
    if (unsaved && causes->len == 0)
        g_string_append(causes, _("The disk has not answered yet."));
    return g_string_free(causes, !unsaved);
}

char *rt_store_flush(RtStore *store)
{
    g_clear_handle_id(&store->flush_timeout, g_source_remove);
    retry_all(store);
    rt_queue_finish(store->queue);
    return causes_of_unsaved(store);
}

static void end_flush(gpointer data)
{
    RtStore *store = data;
    g_clear_handle_id(&store->flush_timeout, g_source_remove);
    rt_queue_when_idle(store->queue, NULL, NULL);
    g_autofree char *causes = causes_of_unsaved(store);
    store->flushed(store->flushed_data, causes);
}

static gboolean give_up_flush(gpointer store)
{
    ((RtStore *)store)->flush_timeout = 0;
    end_flush(store);
    return G_SOURCE_REMOVE;
}

void rt_store_flush_async(RtStore *store, RtFlushFunc flushed, gpointer data)
{
    if (store->flush_timeout)
        return;
    store->flushed = flushed;
    store->flushed_data = data;
    store->flush_timeout = g_timeout_add(FLUSH_TIMEOUT_MS, give_up_flush, store);
    retry_all(store);
    rt_queue_shorten_waits(store->queue);
    rt_queue_when_idle(store->queue, end_flush, store);
}

void rt_store_free(RtStore *store)
{
    g_clear_handle_id(&store->flush_timeout, g_source_remove);
    if (!rt_queue_free(store->queue))
        return;
    for (File file = 0; file < N_FILES; file++) {
        g_signal_handlers_disconnect_by_data(store->files[file], store);
        g_object_unref(store->files[file]);
    }
    g_free(store->data_dir);
    g_free(store->folder);
    g_free(store);
}

const char *rt_store_get_folder(const RtStore *store)
{
    return store->folder;
}

const char *rt_store_get_data_dir(const RtStore *store)
{
    return store->data_dir;
}

RtQueue *rt_store_get_queue(const RtStore *store)
{
    return store->queue;
}

const RtRoster *rt_store_get_roster(const RtStore *store)
{
    return rt_synced_file_get(store->files[PLAYERS]);
}

const RtTables *rt_store_get_tables(const RtStore *store)
{
    return rt_synced_file_get(store->files[TABLES]);
}

const RtScores *rt_store_get_scores(const RtStore *store)
{
    return rt_synced_file_get(store->files[SCORES]);
}

const RtRecords *rt_store_get_records(const RtStore *store)
{
    return rt_synced_file_get(store->files[RECORDS]);
}

const RtHistory *rt_store_get_history(const RtStore *store, const char *name)
{
    return g_hash_table_lookup((GHashTable *)rt_synced_file_get(store->files[HISTORIES]), name);
}

RtSyncedFile *rt_store_roster_file(const RtStore *store)
{
    return store->files[PLAYERS];
}

RtSyncedFile *rt_store_histories_file(const RtStore *store)
{
    return store->files[HISTORIES];
}

RtSyncedFile *rt_store_tables_file(const RtStore *store)
{
    return store->files[TABLES];
}

RtSyncedFile *rt_store_scores_file(const RtStore *store)
{
    return store->files[SCORES];
}

RtSyncedFile *rt_store_records_file(const RtStore *store)
{
    return store->files[RECORDS];
}

RtSyncedFile *rt_store_trace_file(const RtStore *store)
{
    return store->files[TRACE];
}

RtSyncedFile *rt_store_preferences_file(const RtStore *store)
{
    return store->files[PREFERENCES];
}
