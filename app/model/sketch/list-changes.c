/* Makes every change to the all-time top ten and to the maps' lists of records. */
#include "model/sketch/list-changes.h"

#include "model/run/ranking.h"
#include "model/store/stored.h"

void rt_lists_apply_score_swap(RtScores *scores, const RtScoreSwap *swap)
{
    const guint row = rt_scores_find(scores, swap->out.handle, swap->out.tenths);
    if (row < RT_TOP_TEN)
        rt_scores_remove(scores, row);
    if (row < RT_TOP_TEN && *swap->back.handle)
        rt_scores_enter(scores, swap->back.handle, swap->back.tenths);
    if (*swap->in.handle && rt_scores_find(scores, swap->in.handle, swap->in.tenths) == RT_TOP_TEN)
        rt_scores_enter(scores, swap->in.handle, swap->in.tenths);
}

static gboolean swap_scores(RtValues *values, gconstpointer swap, G_GNUC_UNUSED GError **error)
{
    rt_lists_apply_score_swap(rt_change_scores(values), swap);
    return TRUE;
}

static gboolean swap_records(RtValues *values, gconstpointer data, G_GNUC_UNUSED GError **error)
{
    RtRecords *records = rt_change_records(values);
    const RtRecordSwap *swap = data;
    g_autofree char *identity = rt_pattern_identity(swap->pattern);
    if (swap->out && rt_records_remove(records, identity, swap->speed, swap->out) && swap->back)
        rt_records_add(records, identity, swap->speed, swap->back);
    if (!swap->in)
        return TRUE;
    /* The check is repeated here, because another program may have saved a better run since. */
    g_autoptr(GArray) ranking = rt_ranking_new(records, swap->pattern, swap->speed);
    const RtFigures figures = rt_track_measure(&swap->in->track, swap->pattern, swap->speed);
    if (!rt_ranking_is_new_best(&figures, rt_ranking_best(ranking, swap->in->player)))
        return TRUE;
    const RtRecord *old = rt_ranking_find_timed(ranking, swap->in->player);
    if (old)
        rt_records_remove(records, identity, swap->speed, old);
    rt_records_add(records, identity, swap->speed, swap->in);
    return TRUE;
}

static void free_swap(gpointer data)
{
    RtRecordSwap *swap = data;
    rt_pattern_unref((RtPattern *)swap->pattern);
    g_clear_pointer(&swap->out, rt_record_free);
    g_clear_pointer(&swap->back, rt_record_free);
    g_clear_pointer(&swap->in, rt_record_free);
    g_free(swap);
}

void rt_lists_swap_scores(RtStore *store, const RtScoreSwap *swap)
{
    rt_store_change(store, RT_CHANGE(swap_scores, *swap), NULL);
}

void rt_lists_swap_records(RtStore *store, RtRecordSwap swap)
{
    if (!swap.out && !swap.in) {
        g_clear_pointer(&swap.back, rt_record_free);
        return;
    }
    swap.pattern = rt_pattern_ref(swap.pattern);
    rt_store_change(store, (RtChange){swap_records, g_memdup2(&swap, sizeof swap), free_swap},
                    NULL);
}

static gboolean clear_scores(RtValues *values, G_GNUC_UNUSED gconstpointer data,
                             G_GNUC_UNUSED GError **error)
{
    rt_values_keep_copy(values, RT_FILE_SCORES);
    rt_change_scores(values)->count = 0;
    return TRUE;
}

void rt_lists_clear_scores(RtStore *store)
{
    rt_store_change(store, (RtChange){clear_scores, NULL, g_free}, NULL);
}

static gboolean clear_list(RtValues *values, gconstpointer data, G_GNUC_UNUSED GError **error)
{
    const RtRecordSwap *list = data;
    g_autofree char *identity = rt_pattern_identity(list->pattern);
    rt_values_keep_copy(values, RT_FILE_RECORDS);
    rt_records_clear_list(rt_change_records(values), identity, list->speed);
    return TRUE;
}

void rt_lists_clear_records(RtStore *store, const RtPattern *pattern, RtSpeed speed)
{
    const RtRecordSwap list = {.pattern = rt_pattern_ref(pattern), .speed = speed};
    rt_store_change(store, (RtChange){clear_list, g_memdup2(&list, sizeof list), free_swap}, NULL);
}
