/* Compares the players' results on a daily map. */
#include "model/players/standings.h"

#include "model/players/accounts.h"

/* A run from before tries were counted has none, and comes after those that have. */
static int compare_runs(const RtFigures *a, guint a_tries, const RtFigures *b, guint b_tries)
{
    const int order = rt_figures_compare(a, b);
    return order ? order
                 : (int)(a_tries ? a_tries : RT_MOST_TRIES + 1) -
                       (int)(b_tries ? b_tries : RT_MOST_TRIES + 1);
}

static void find_best(RtStanding *standing, RtOpenMap *map)
{
    for (RtSpeed speed = 0; speed < RT_N_SPEEDS; speed++) {
        g_autoptr(GArray) ranking = rt_open_map_new_ranking(map, speed);
        const RtRankedRecord *best = rt_ranking_best(ranking, standing->name);
        if (best &&
            (!standing->best.finished || compare_runs(&best->figures, best->record->tries,
                                                      &standing->best, standing->tries) < 0)) {
            standing->best = best->figures;
            standing->speed = speed;
            standing->tries = best->record->tries;
        }
    }
}

static int by_result(gconstpointer first, gconstpointer second)
{
    const RtStanding *a = first;
    const RtStanding *b = second;
    return a->best.finished != b->best.finished
               ? b->best.finished - a->best.finished
               : compare_runs(&a->best, a->tries, &b->best, b->tries);
}

GArray *rt_standings_new(const RtStore *store, RtOpenMap *map, RtDay today)
{
    const RtRoster *roster = rt_accounts_roster(store);
    const RtRecords *records = rt_store_get_records(store);
    GArray *standings = g_array_new(FALSE, FALSE, sizeof(RtStanding));
    for (guint i = 0; i < MAX(roster->count, 1); i++) {
        RtStanding standing = {0};
        g_strlcpy(standing.name, roster->count ? roster->players[i].name : RT_GUEST, RT_NAME_SIZE);
        if (!rt_records_has_profile(records, standing.name))
            continue;
        find_best(&standing, map);
        standing.stars = rt_open_map_get_awards(map, standing.name).stars;
        const RtProfile *profile = rt_records_get_profile(records, standing.name);
        standing.streak = rt_profile_count_streak(profile, today);
        standing.on_the_day = rt_profile_has_day(profile, rt_open_map_get_day(map));
        if (standing.best.finished || standing.streak)
            g_array_append_val(standings, standing);
    }
    g_array_sort(standings, by_result);
    return standings;
}

const RtStanding *rt_standings_get_leader(const GArray *standings)
{
    const RtStanding *all = &g_array_index(standings, RtStanding, 0);
    return standings->len > 1 && all[1].best.finished && by_result(all, all + 1) < 0 ? all : NULL;
}
