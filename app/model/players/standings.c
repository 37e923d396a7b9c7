/* Compares the players' results on a daily map, and finds a day's mark for the calendar. */
#include "model/players/standings.h"

#include "model/players/accounts.h"

static void find_best(RtStanding *standing, RtOpenMap *map)
{
    for (RtSpeed speed = 0; speed < RT_N_SPEEDS; speed++) {
        g_autoptr(GArray) ranking = rt_open_map_new_ranking(map, speed);
        const RtRankedRecord *best = rt_ranking_best(ranking, standing->name);
        if (best &&
            (!standing->best.finished || rt_figures_compare(&best->figures, &standing->best) < 0)) {
            standing->best = best->figures;
            standing->speed = speed;
        }
    }
}

static int by_result(gconstpointer first, gconstpointer second)
{
    const RtStanding *a = first;
    const RtStanding *b = second;
    return a->best.finished != b->best.finished ? b->best.finished - a->best.finished
                                                : rt_figures_compare(&a->best, &b->best);
}

GArray *rt_standings_new(const RtStore *store, RtOpenMap *map, RtDay today)
{
    const RtRoster *roster = rt_accounts_roster(store);
    const RtRecords *records = rt_store_get_records(store);
    GArray *standings = g_array_new(FALSE, FALSE, sizeof(RtStanding));
    for (guint i = 0; i < MAX(roster->count, 1); i++) {
        RtStanding standing = {0};
        g_strlcpy(standing.name, roster->count ? roster->players[i].name : RT_GUEST, RT_NAME_SIZE);
        if (!g_hash_table_contains(records->profiles, standing.name))
            continue;
        find_best(&standing, map);
        standing.stars = rt_open_map_get_awards(map, standing.name).stars;
        standing.streak =
            rt_profile_count_streak(rt_records_get_profile(records, standing.name), today);
        if (standing.best.finished || standing.streak)
            g_array_append_val(standings, standing);
    }
    g_array_sort(standings, by_result);
    return standings;
}

RtDayMark rt_standings_mark_day(const RtStore *store, const char *player, RtDay day)
{
    if (rt_profile_has_day(rt_records_get_profile(rt_store_get_records(store), player), day))
        return RT_DAY_KEPT;
    g_autoptr(RtMapEntry) entry = rt_map_entry_new_daily(day);
    g_autoptr(RtOpenMap) map = rt_open_map_new(store, entry, NULL, NULL);
    return rt_open_map_get_awards(map, player).stars ? RT_DAY_CAUGHT_UP : RT_DAY_OPEN;
}
