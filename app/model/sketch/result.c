/* Enters a finished or abandoned run in the top ten, the map's records and the player's streak. */
#include "model/sketch/result.h"

#include "model/io/signals.h"
#include "model/players/profiles.h"
#include "model/sketch/list-changes.h"

/* A run that begins this long after midnight still counts for the day before. */
#define MIDNIGHT_GRACE (10 * G_TIME_SPAN_MINUTE)

static RtScore score_of(const RtRecord *record)
{
    RtScore score = {.tenths = record->tenths};
    g_strlcpy(score.handle, record->handle, sizeof score.handle);
    return score;
}

/* Here and below, `before` is the run as it was last entered, which the new entry replaces. */
static void enter_score(RtResult *result, RtStore *store, const RtRecord *before)
{
    if (result->practice || !rt_speed_enters_scores(result->speed) ||
        rt_open_map_get_entry(result->map)->kind != RT_MAP_TRACE)
        return;
    RtScoreSwap swap = {0};
    if (before && result->score_rank)
        swap.out = score_of(before);
    if (result->old_score)
        swap.back = *result->old_score;
    RtScores without = *rt_store_get_scores(store);
    rt_lists_apply_score_swap(&without, &swap);

    swap.in = score_of(result->record);
    const guint row = rt_scores_place(&without, swap.in.tenths);
    const gboolean added =
        row < RT_TOP_TEN && rt_scores_find(&without, swap.in.handle, swap.in.tenths) == RT_TOP_TEN;
    g_free(result->old_score);
    result->old_score = added && without.count == RT_TOP_TEN
                            ? g_memdup2(&without.rows[RT_TOP_TEN - 1], sizeof(RtScore))
                            : NULL;
    if (added || result->score_rank)
        rt_lists_swap_scores(store, &swap);
    result->score_rank = added ? rt_scores_rank(rt_store_get_scores(store), row) : 0;
}

static void enter_record(RtResult *result, RtStore *store, const RtRecord *before)
{
    const char *player = result->record->player;
    RtRecordSwap swap = {.pattern = rt_open_map_get_pattern(result->map), .speed = result->speed};
    swap.out = before && result->new_best ? rt_record_copy(before) : NULL;
    swap.back = g_steal_pointer(&result->old_record);

    g_autoptr(GArray) ranking = rt_open_map_new_ranking(result->map, result->speed);
    const RtRankedRecord *best = rt_ranking_best(ranking, player);
    const RtRecord *old = rt_ranking_find_timed(ranking, player);
    result->had_best = best != NULL;
    result->best = best ? best->figures : (RtFigures){0};
    result->new_best = !result->practice && rt_ranking_is_new_best(&result->figures, best);
    result->old_record = result->new_best && old ? rt_record_copy(old) : NULL;
    swap.in = result->new_best ? rt_record_copy(result->record) : NULL;
    rt_lists_swap_records(store, swap);

    g_autoptr(GArray) now = rt_open_map_new_ranking(result->map, result->speed);
    result->map_rank = result->new_best ? rt_ranking_best(now, player)->rank : 0;
}

static void enter_day(RtResult *result, RtStore *store, const RtRecord *before)
{
    const RtDay day = rt_open_map_get_day(result->map);
    const char *player = result->record->player;
    if (result->new_day)
        rt_profiles_set_day(store, before->player, day, FALSE);
    result->new_day = result->in_time && result->figures.finished && !result->practice &&
                      !rt_profile_has_day(rt_profiles_get(store, player), day);
    if (result->new_day)
        rt_profiles_set_day(store, player, day, TRUE);
}

/* Daily maps and the Home Map have buttons of their own, so they keep the player's place. */
static void enter_last_map(RtResult *result, RtStore *store, const RtRecord *before)
{
    const RtMapEntry *entry = rt_open_map_get_entry(result->map);
    if (entry->kind == RT_MAP_TRACE || rt_open_map_get_day(result->map) != RT_NO_DAY)
        return;
    g_autofree char *displaced = result->old_last_map;
    if (before->player)
        rt_profiles_set_last_map(store, before->player, displaced);
    result->old_last_map = g_strdup(rt_profiles_get(store, result->record->player)->last_map);
    rt_profiles_set_last_map(store, result->record->player, entry->name);
}

static void enter_as(RtResult *result, RtStore *store, const char *player)
{
    g_autoptr(RtRecord) before = result->record;
    const gboolean made_profile = before->player && !result->had_profile;
    result->had_profile = rt_records_has_profile(rt_store_get_records(store), player);
    const RtDay day = rt_open_map_get_day(result->map);
    if (before->player)
        rt_profiles_count_try(store, before->player, day, FALSE);
    rt_profiles_count_try(store, player, day, TRUE);

    g_autofree char *handle = rt_profiles_suggest_handle(store, player);
    result->record = rt_record_copy(
        &(RtRecord){(char *)player, handle, before->date, before->track, before->tenths,
                    rt_profile_get_tries(rt_profiles_get(store, player), day)});
    enter_score(result, store, before);
    enter_record(result, store, before);
    enter_day(result, store, before);
    enter_last_map(result, store, before);
    /* A sample player who was credited by mistake counts as unused again. */
    if (made_profile)
        rt_profiles_drop_if_empty(store, before->player);
}

static gboolean is_in_time(RtDay day, RtRunDates dates)
{
    return (rt_day_at(dates.began) == day || rt_day_at(dates.began - MIDNIGHT_GRACE) == day) &&
           rt_day_at(dates.ended) <= day + 1;
}

RtResult *rt_result_enter(RtStore *store, RtOpenMap *map, RtDriver *driver, RtSpeed speed,
                          const char *player, RtRunDates dates)
{
    RT_HOLD_SIGNALS;
    RtResult *result = g_new(RtResult, 1);
    *result = (RtResult){.map = g_object_ref(map),
                         .speed = speed,
                         .practice = rt_driver_is_practice(driver),
                         .in_time = is_in_time(rt_open_map_get_day(map), dates),
                         .record = g_new(RtRecord, 1)};
    *result->record = (RtRecord){.date = dates.ended / G_USEC_PER_SEC,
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
    g_free(result->old_last_map);
    g_free(result);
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
