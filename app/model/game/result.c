/* A run that has ended, and what it has changed in the lists. Each change takes out what the run
 * had entered before and enters it anew, so that no crash can come between the two. */
#include "model/game/result.h"

#include "model/game/profiles.h"
#include "model/io/signals.h"

/* An empty handle stands for no row. */
typedef struct {
    RtScore out;
    RtScore back; /* the row that `out` had displaced */
    RtScore in;
} ScoreSwap;

typedef struct {
    RtPattern *pattern;
    RtSpeed speed;
    RtRecord *out; /* any of these may be NULL */
    RtRecord *back;
    RtRecord *in;
} RecordSwap;

static gboolean swap_scores(RtScores *scores, gconstpointer data, G_GNUC_UNUSED GError **error)
{
    const ScoreSwap *swap = data;
    const guint row = rt_scores_find(scores, swap->out.handle, swap->out.tenths);
    if (row < RT_TOP_TEN)
        rt_scores_remove(scores, row);
    if (row < RT_TOP_TEN && *swap->back.handle)
        rt_scores_enter(scores, swap->back.handle, swap->back.tenths);
    if (*swap->in.handle && rt_scores_find(scores, swap->in.handle, swap->in.tenths) == RT_TOP_TEN)
        rt_scores_enter(scores, swap->in.handle, swap->in.tenths);
    return TRUE;
}

/* The record that a new best of the player's takes the place of. Untimed ones all stay. */
static const RtRecord *find_timed(const GArray *ranking, const char *player)
{
    for (guint i = 0; i < ranking->len; i++) {
        const RtRecord *record = g_array_index(ranking, RtPlacing, i).record;
        if (record->track.stops && g_strcmp0(record->player, player) == 0)
            return record;
    }
    return NULL;
}

static gboolean is_new_best(const RtFigures *figures, const RtPlacing *best)
{
    const int order = best ? rt_figures_compare(figures, &best->figures) : -1;
    /* A stop shorter than a step costs no time, but it does cost the non-stop mark. */
    return figures->finished &&
           (order < 0 || (order == 0 && figures->steady && !best->figures.steady));
}

static gboolean swap_records(RtRecords *records, gconstpointer data, G_GNUC_UNUSED GError **error)
{
    const RecordSwap *swap = data;
    g_autofree char *identity = rt_pattern_identity(swap->pattern);
    if (swap->out && rt_records_remove(records, identity, swap->speed, swap->out) && swap->back)
        rt_records_add(records, identity, swap->speed, swap->back);
    if (!swap->in)
        return TRUE;
    /* The file may hold a better run by now than memory did. */
    g_autoptr(GArray) ranking = rt_ranking_new(records, swap->pattern, swap->speed);
    const RtFigures figures = rt_track_measure(&swap->in->track, swap->pattern, swap->speed);
    if (!is_new_best(&figures, rt_ranking_best(ranking, swap->in->player)))
        return TRUE;
    const RtRecord *old = find_timed(ranking, swap->in->player);
    if (old)
        rt_records_remove(records, identity, swap->speed, old);
    rt_records_add(records, identity, swap->speed, swap->in);
    return TRUE;
}

static void free_swap(gpointer data)
{
    RecordSwap *swap = data;
    rt_pattern_unref(swap->pattern);
    g_clear_pointer(&swap->out, rt_record_free);
    g_clear_pointer(&swap->back, rt_record_free);
    g_clear_pointer(&swap->in, rt_record_free);
    g_free(swap);
}

static RecordSwap *new_swap(RtOpenMap *map, RtSpeed speed)
{
    RecordSwap *swap = g_new(RecordSwap, 1);
    *swap = (RecordSwap){.pattern = rt_pattern_ref(rt_open_map_get_pattern(map)), .speed = speed};
    return swap;
}

static RtScore score_of(const RtRecord *record)
{
    RtScore score = {.tenths = record->tenths};
    g_strlcpy(score.handle, record->handle, sizeof score.handle);
    return score;
}

/* `before` is the run as it was last entered, or NULL. */
static void enter_score(RtResult *result, RtStore *store, const RtRecord *before)
{
    if (result->practice || !rt_speed_competes(result->speed) ||
        rt_open_map_get_entry(result->map)->kind != RT_MAP_TRACE)
        return;
    ScoreSwap swap = {0};
    if (before && result->score_rank)
        swap.out = score_of(before);
    if (result->old_score)
        swap.back = *result->old_score;
    RtScores without = *rt_store_get_scores(store);
    swap_scores(&without, &swap, NULL);

    swap.in = score_of(result->record);
    const guint row = rt_scores_place(&without, swap.in.tenths);
    const gboolean added =
        row < RT_TOP_TEN && rt_scores_find(&without, swap.in.handle, swap.in.tenths) == RT_TOP_TEN;
    g_free(result->old_score);
    result->old_score = added && without.count == RT_TOP_TEN
                            ? g_memdup2(&without.rows[RT_TOP_TEN - 1], sizeof(RtScore))
                            : NULL;
    if (added || result->score_rank)
        rt_store_change_scores(
            store, swap_scores,
            (RtChange){.data = g_memdup2(&swap, sizeof swap), .free_data = g_free});
    result->score_rank = added ? rt_scores_rank(rt_store_get_scores(store), row) : 0;
}

static void enter_record(RtResult *result, RtStore *store, const RtRecord *before)
{
    const char *player = result->record->player;
    RecordSwap *swap = new_swap(result->map, result->speed);
    swap->out = before && result->new_best ? rt_record_copy(before) : NULL;
    swap->back = g_steal_pointer(&result->old_record);

    g_autoptr(GArray) ranking = rt_open_map_new_ranking(result->map, result->speed);
    const RtPlacing *best = rt_ranking_best(ranking, player);
    const RtRecord *old = find_timed(ranking, player);
    result->had_best = best != NULL;
    result->best = best ? best->figures : (RtFigures){0};
    result->new_best = !result->practice && is_new_best(&result->figures, best);
    result->old_record = result->new_best && old ? rt_record_copy(old) : NULL;
    swap->in = result->new_best ? rt_record_copy(result->record) : NULL;
    if (swap->out || swap->in)
        rt_store_change_records(store, swap_records,
                                (RtChange){.data = swap, .free_data = free_swap});
    else
        free_swap(swap);

    g_autoptr(GArray) now = rt_open_map_new_ranking(result->map, result->speed);
    result->map_rank = result->new_best ? rt_ranking_best(now, player)->rank : 0;
}

static void enter_day(RtResult *result, RtStore *store, const RtRecord *before)
{
    const RtDay day = rt_open_map_get_streak_day(result->map);
    const char *player = result->record->player;
    if (result->new_day)
        rt_profiles_set_day(store, before->player, day, FALSE);
    result->new_day = day != RT_NO_DAY && result->figures.finished && !result->practice &&
                      !rt_profile_has_day(rt_profiles_get(store, player), day);
    if (result->new_day)
        rt_profiles_set_day(store, player, day, TRUE);
}

static void enter_as(RtResult *result, RtStore *store, const char *player)
{
    g_autoptr(RtRecord) before = result->record;
    g_autofree char *handle = rt_profiles_suggest_handle(store, player);
    result->record = rt_record_copy(
        &(RtRecord){(char *)player, handle, before->date, before->track, before->tenths});
    enter_score(result, store, before);
    enter_record(result, store, before);
    enter_day(result, store, before);
    const RtMapEntry *entry = rt_open_map_get_entry(result->map);
    /* A daily map has its own button, and is not to cost anyone their place in a chapter. */
    if (entry->kind != RT_MAP_DAILY)
        rt_profiles_set_last_map(store, result->record->player,
                                 entry->kind == RT_MAP_TRACE ? NULL : entry->name);
}

RtResult *rt_result_enter(RtStore *store, RtOpenMap *map, RtDriver *driver, RtSpeed speed,
                          const char *player, gint64 date)
{
    RT_HOLD_SIGNALS;
    RtResult *result = g_new(RtResult, 1);
    *result = (RtResult){.map = g_object_ref(map),
                         .speed = speed,
                         .practice = rt_driver_is_practice(driver),
                         .record = g_new(RtRecord, 1)};
    *result->record = (RtRecord){.date = date,
                                 .track = rt_driver_copy_track(driver),
                                 .tenths = rt_run_tenths(rt_driver_get_run(driver))};
    result->figures = rt_track_measure(&result->record->track, rt_open_map_get_pattern(map), speed);
    /* In practice the clock has also run for the moves that were taken back. */
    result->figures.time = rt_driver_get_time(driver);
    enter_as(result, store, player);
    return result;
}

void rt_result_free(RtResult *result)
{
    g_object_unref(result->map);
    rt_record_free(result->record);
    g_clear_pointer(&result->old_record, rt_record_free);
    g_free(result->old_score);
    g_free(result);
}

gboolean rt_result_makes_a_top_ten(const RtResult *result)
{
    return result->score_rank || (result->map_rank && result->map_rank <= RT_TOP_TEN);
}

void rt_result_credit(RtResult *result, RtStore *store, const char *player)
{
    RT_HOLD_SIGNALS;
    if (!g_str_equal(player, result->record->player))
        enter_as(result, store, player);
}

void rt_result_set_handle(RtResult *result, RtStore *store, const char *handle)
{
    RT_HOLD_SIGNALS;
    g_autoptr(RtRecord) before = rt_record_copy(result->record);
    rt_profiles_try_handle(store, before->player, handle);
    if (g_str_equal(handle, before->handle))
        return;
    g_free(result->record->handle);
    result->record->handle = g_strdup(handle);
    enter_score(result, store, before);
}

void rt_result_follow_rename(RtResult *result, const char *name, const char *new_name)
{
    RtRecord *const records[] = {result->record, result->old_record};
    for (gsize i = 0; i < G_N_ELEMENTS(records); i++) {
        if (records[i] && g_str_equal(records[i]->player, name)) {
            g_free(records[i]->player);
            records[i]->player = g_strdup(new_name);
        }
    }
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

static gboolean clear_list(RtRecords *records, gconstpointer data, G_GNUC_UNUSED GError **error)
{
    const RecordSwap *list = data;
    g_autofree char *identity = rt_pattern_identity(list->pattern);
    rt_records_clear_list(records, identity, list->speed);
    return TRUE;
}

void rt_result_clear_list(RtStore *store, RtOpenMap *map, RtSpeed speed)
{
    rt_store_change_records(
        store, clear_list,
        (RtChange){.data = new_swap(map, speed), .free_data = free_swap, .keep_copy = TRUE});
}
