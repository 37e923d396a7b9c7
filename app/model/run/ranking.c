/* Ranks the records of one map at one speed. */
#include "model/run/ranking.h"

static int by_figures(gconstpointer a, gconstpointer b)
{
    return rt_figures_compare(&((const RtRankedRecord *)a)->figures,
                              &((const RtRankedRecord *)b)->figures);
}

GArray *rt_ranking_new(const RtRecords *records, const RtPattern *pattern, RtSpeed speed)
{
    GArray *ranking = g_array_new(FALSE, FALSE, sizeof(RtRankedRecord));
    g_autofree char *identity = rt_pattern_identity(pattern);
    const GPtrArray *list = rt_records_get(records, identity, speed);
    for (guint i = 0; list && i < list->len; i++) {
        const RtRecord *record = list->pdata[i];
        const RtRankedRecord ranked = {record, rt_records_owner(records, record),
                                       rt_track_measure(&record->track, pattern, speed), 0};
        g_array_append_val(ranking, ranked);
    }
    g_array_sort(ranking, by_figures); /* a stable sort, so the older of equals stays first */
    for (guint i = 0; i < ranking->len; i++) {
        RtRankedRecord *ranked = &g_array_index(ranking, RtRankedRecord, i);
        ranked->rank = i > 0 && by_figures(ranked - 1, ranked) == 0 ? ranked[-1].rank : i + 1;
    }
    return ranking;
}

const RtRankedRecord *rt_ranking_best(const GArray *ranking, const char *player)
{
    for (guint i = 0; i < ranking->len; i++) {
        const RtRankedRecord *ranked = &g_array_index(ranking, RtRankedRecord, i);
        if (ranked->figures.finished && (!player || g_strcmp0(ranked->owner, player) == 0))
            return ranked;
    }
    return NULL;
}

RtAwards rt_ranking_awards(const GArray *ranking, const char *player, int par, RtAwards so_far)
{
    const RtRankedRecord *best = rt_ranking_best(ranking, player);
    if (!best)
        return so_far;
    return (RtAwards){MAX(so_far.stars, rt_figures_stars(&best->figures, par)),
                      so_far.non_stop || rt_figures_non_stop(&best->figures, par)};
}

const RtRecord *rt_ranking_find_timed(const GArray *ranking, const char *player)
{
    for (guint i = 0; i < ranking->len; i++) {
        const RtRecord *record = g_array_index(ranking, RtRankedRecord, i).record;
        if (record->track.stops && g_strcmp0(record->player, player) == 0)
            return record;
    }
    return NULL;
}

gboolean rt_ranking_is_new_best(const RtFigures *figures, const RtRankedRecord *best)
{
    const int order = best ? rt_figures_compare(figures, &best->figures) : -1;
    /* A stop shorter than a step costs no time, but it does cost the non-stop mark. */
    return figures->finished &&
           (order < 0 || (order == 0 && figures->steady && !best->figures.steady));
}
