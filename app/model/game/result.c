/* A run that has ended, entered into the top tens it makes. */
#include "model/game/result.h"

#include "model/store/preferences.h"

typedef struct {
    RtResult *result;
    char *new_handle; /* NULL to enter the result */
} Entry;

static RtResult *copy_result(const RtResult *result)
{
    RtResult *copy = g_memdup2(result, sizeof *result);
    copy->identity = g_strdup(result->identity);
    copy->record.handle = g_strdup(result->record.handle);
    copy->record.route = g_strdup(result->record.route);
    return copy;
}

void rt_result_free(RtResult *result)
{
    g_free(result->identity);
    rt_record_clear(&result->record);
    g_free(result);
}

static void free_entry(gpointer data)
{
    Entry *entry = data;
    rt_result_free(entry->result);
    g_free(entry->new_handle);
    g_free(entry);
}

static gboolean change_scores(RtScores *scores, gconstpointer data, G_GNUC_UNUSED GError **error)
{
    const Entry *entry = data;
    const RtRecord *record = &entry->result->record;
    if (entry->new_handle)
        rt_scores_rename(scores, record->handle, record->tenths, entry->new_handle);
    else
        rt_scores_enter(scores, record->handle, record->tenths);
    return TRUE;
}

static gboolean change_records(RtRecords *records, gconstpointer data, G_GNUC_UNUSED GError **error)
{
    const Entry *entry = data;
    const RtResult *result = entry->result;
    if (entry->new_handle)
        rt_records_rename(records, result->identity, result->speed, &result->record,
                          entry->new_handle);
    else
        rt_records_enter(records, result->identity, result->speed, &result->record);
    return TRUE;
}

static RtChange change_of(const RtResult *result, const char *new_handle)
{
    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){copy_result(result), g_strdup(new_handle)};
    return (RtChange){.data = entry, .free_data = free_entry};
}

static char *last_handle(const RtStore *store)
{
    g_autofree char *handle = rt_preferences_get(rt_store_preferences_file(store), "handle", "");
    return g_strdup(rt_handle_complete(handle) ? handle : RT_NO_HANDLE);
}

RtResult *rt_result_enter(RtStore *store, const RtRun *run, RtSpeed speed, gboolean on_trace,
                          gint64 date)
{
    RtResult *result = g_new(RtResult, 1);
    *result = (RtResult){
        .identity = rt_pattern_identity(run->pattern),
        .speed = speed,
        .record = {last_handle(store), rt_run_tenths(run), date, g_strdup(run->moves->str)},
    };

    const guint row = rt_scores_place(rt_store_get_scores(store), result->record.tenths);
    if (on_trace && rt_speed_competes(speed) && row < RT_TOP_TEN) {
        rt_store_change_scores(store, change_scores, change_of(result, NULL));
        result->score_rank = rt_scores_rank(rt_store_get_scores(store), row);
    }

    const guint place = rt_top_ten_place(
        rt_records_get(rt_store_get_records(store), result->identity, speed), &result->record);
    if (place < RT_TOP_TEN) {
        rt_store_change_records(store, change_records, change_of(result, NULL));
        result->map_rank = rt_top_ten_rank(
            rt_records_get(rt_store_get_records(store), result->identity, speed), place);
        result->new_best = place == 0;
    }
    return result;
}

guint rt_result_rank(const RtResult *result)
{
    return result->score_rank ? result->score_rank : result->map_rank;
}

void rt_result_rename(RtResult *result, RtStore *store, const char *handle)
{
    g_return_if_fail(rt_handle_complete(handle));
    if (g_str_equal(handle, result->record.handle))
        return;
    if (result->score_rank)
        rt_store_change_scores(store, change_scores, change_of(result, handle));
    if (result->map_rank)
        rt_store_change_records(store, change_records, change_of(result, handle));
    rt_preferences_set(rt_store_preferences_file(store), "handle", handle);
    g_free(result->record.handle);
    result->record.handle = g_strdup(handle);
}

static gboolean clear_scores(RtScores *scores, G_GNUC_UNUSED gconstpointer data,
                             G_GNUC_UNUSED GError **error)
{
    scores->count = 0;
    return TRUE;
}

void rt_result_clear_scores(RtStore *store)
{
    rt_store_change_scores(store, clear_scores, (RtChange){.keep_copy = TRUE});
}
