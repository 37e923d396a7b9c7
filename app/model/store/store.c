/* The game's files and the queues on which they are saved. */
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
    DATA,
    TRACE,
    PREFERENCES,
    N_GROUPS,
} Group;

struct RtStore {
    char *data_dir;
    char *folder;
    RtQueue *queue;
    RtQueue *maps_queue;
    RtFileGroup *groups[N_GROUPS];
    RtFlushFunc flushed;
    gpointer flushed_data;
    guint flush_timeout;
};

static const RtFileSpec data_files[RT_N_STORE_FILES] = {
    [RT_FILE_ROSTER] = {RT_PLAYERS_FILE, &rt_roster_format},
    [RT_FILE_HISTORIES] = {"craps.ini", &rt_histories_format, .optional = TRUE},
    [RT_FILE_TABLES] = {"tables.ini", &rt_tables_format},
    [RT_FILE_SCORES] = {RT_SCORES_FILE, &rt_scores_format},
    [RT_FILE_RECORDS] = {RT_RECORDS_FILE, &rt_records_format, .stop_at = RT_RECORDS_FIRST_RECORD},
};

static void retry_all(const RtStore *store)
{
    for (Group group = 0; group < N_GROUPS; group++)
        rt_synced_file_retry(rt_file_group_get(store->groups[group], 0));
}

/* Counts trace.txt as the file after the last RtStoreFile. */
static RtSyncedFile *file_in_folder(const RtStore *store, RtStoreFile file)
{
    return file < RT_N_STORE_FILES ? rt_store_file(store, file) : rt_store_trace_file(store);
}

RtStore *rt_store_new(const char *data_dir)
{
    g_autofree char *preferences = rt_folders_preferences(data_dir);
    RtStore *store = g_new0(RtStore, 1);
    store->folder = rt_folders_data(data_dir);
    store->data_dir = data_dir ? g_strdup(store->folder) : NULL;
    store->queue = rt_queue_new();
    store->maps_queue = rt_queue_new();
    store->groups[DATA] =
        rt_file_group_new(store->queue, store->folder, data_files, RT_N_STORE_FILES);
    store->groups[TRACE] = rt_file_group_new(
        store->queue, store->folder, &(RtFileSpec){RT_TRACE_FILE, .format = &rt_map_format}, 1);
    store->groups[PREFERENCES] = rt_preferences_open(store->queue, preferences);
    /* If one file was deleted, the others may have been too, without their watches noticing. */
    for (RtStoreFile file = 0; file <= RT_N_STORE_FILES; file++)
        g_signal_connect_swapped(file_in_folder(store, file), "restored", G_CALLBACK(retry_all),
                                 store);
    if (rt_synced_file_get_state(rt_store_file(store, RT_FILE_ROSTER)) == RT_SYNC_MISSING &&
        rt_synced_file_get_state(rt_store_file(store, RT_FILE_SCORES)) == RT_SYNC_MISSING)
        rt_synced_file_create(rt_store_trace_file(store));
    return store;
}

static char *causes_of_unsaved(const RtStore *store)
{
    GString *causes = g_string_new(NULL);
    gboolean unsaved = FALSE;
    for (RtStoreFile index = 0; index <= RT_N_STORE_FILES; index++) {
        RtSyncedFile *file = file_in_folder(store, index);
        const GError *error = rt_synced_file_get_error(file);
        /* The default map of a new folder is not the user's work, so it is not reported. */
        if (index < RT_N_STORE_FILES ? !rt_synced_file_is_unsaved(file)
                                     : !rt_synced_file_has_vanished(file))
            continue;
        unsaved = TRUE;
        if (error)
            g_string_append_printf(causes, "%s%s", causes->len ? "\n" : "", error->message);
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
    /* The end of a task in the maps folder may change a profile, so that queue ends first. */
    const gboolean maps_done = rt_queue_free(store->maps_queue);
    if (!rt_queue_free(store->queue) || !maps_done)
        return;
    for (Group group = 0; group < N_GROUPS; group++)
        rt_file_group_free(store->groups[group]);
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

RtQueue *rt_store_get_maps_queue(const RtStore *store)
{
    return store->maps_queue;
}

gboolean rt_store_change(RtStore *store, RtChange change, GError **error)
{
    return rt_file_group_change(store->groups[DATA], change, error);
}

RtValues *rt_store_get_values(const RtStore *store)
{
    return rt_file_group_get_values(store->groups[DATA]);
}

const RtRoster *rt_store_get_roster(const RtStore *store)
{
    return rt_values_read(rt_store_get_values(store), RT_FILE_ROSTER);
}

const RtTables *rt_store_get_tables(const RtStore *store)
{
    return rt_values_read(rt_store_get_values(store), RT_FILE_TABLES);
}

const RtScores *rt_store_get_scores(const RtStore *store)
{
    return rt_values_read(rt_store_get_values(store), RT_FILE_SCORES);
}

const RtRecords *rt_store_get_records(const RtStore *store)
{
    return rt_values_read(rt_store_get_values(store), RT_FILE_RECORDS);
}

RtSyncedFile *rt_store_file(const RtStore *store, RtStoreFile file)
{
    return rt_file_group_get(store->groups[DATA], file);
}

RtSyncedFile *rt_store_trace_file(const RtStore *store)
{
    return rt_file_group_get(store->groups[TRACE], 0);
}

RtSyncedFile *rt_store_preferences_file(const RtStore *store)
{
    return rt_file_group_get(store->groups[PREFERENCES], 0);
}
