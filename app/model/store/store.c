/* The game's files. */
#include "model/store/store.h"

#include "model/craps/history.h"
#include "model/craps/roster-file.h"
#include "model/map/map-file.h"
#include "model/run/records.h"
#include "model/store/folders.h"
#include "model/store/preferences.h"

static const struct {
    const char *name;
    const RtFormat *format;
} files[RT_N_FILES] = {
    [RT_FILE_PLAYERS] = {RT_PLAYERS_FILE, &rt_roster_format},
    [RT_FILE_HISTORIES] = {"craps.ini", &rt_histories_format},
    [RT_FILE_SCORES] = {RT_SCORES_FILE, &rt_scores_format},
    [RT_FILE_RECORDS] = {"records.ini", &rt_records_format},
    [RT_FILE_TRACE] = {RT_TRACE_FILE, &rt_map_format},
    [RT_FILE_PREFERENCES] = {NULL, &rt_preferences_format},
};

RtStore *rt_store_new(const char *data_dir)
{
    RtStore *store = g_new0(RtStore, 1);
    store->folder = rt_folders_data(data_dir);
    store->data_dir = data_dir ? g_strdup(store->folder) : NULL;
    store->queue = rt_queue_new();
    for (RtStoreFile file = 0; file < RT_N_FILES; file++) {
        g_autofree char *path = files[file].name ? rt_folders_file(data_dir, files[file].name)
                                                 : rt_folders_preferences(data_dir);
        store->files[file] = rt_synced_file_new(store->queue, path, files[file].format);
    }
    if (rt_synced_file_is_missing(store->files[RT_FILE_PLAYERS]) &&
        rt_synced_file_is_missing(store->files[RT_FILE_SCORES]))
        rt_synced_file_create(store->files[RT_FILE_TRACE]);
    return store;
}

char *rt_store_flush(RtStore *store)
{
    rt_queue_drain(store->queue);
    for (RtStoreFile file = 0; file < RT_N_FILES; file++)
        if (rt_synced_file_is_unsaved(store->files[file]))
            rt_synced_file_retry(store->files[file]);
    rt_queue_drain(store->queue);

    GString *causes = g_string_new(NULL);
    for (RtStoreFile file = 0; file < RT_FILE_TRACE; file++) {
        const GError *trouble = rt_synced_file_get_trouble(store->files[file]);
        if (trouble && rt_synced_file_is_unsaved(store->files[file]))
            g_string_append_printf(causes, "%s%s", causes->len ? "\n" : "", trouble->message);
    }
    return g_string_free(causes, causes->len == 0);
}

void rt_store_free(RtStore *store)
{
    rt_queue_free(store->queue);
    for (RtStoreFile file = 0; file < RT_N_FILES; file++)
        g_object_unref(store->files[file]);
    g_free(store->data_dir);
    g_free(store->folder);
    g_free(store);
}
