/* Prints how long reviews take on the bundled maps and a year of daily maps, and how many are
 * proven. Each run follows the par route for a while, and then wanders over the pattern. */
#include "tests/harness/support.h"

enum {
    RUNS_A_MAP = 20,
    DAYS = 365
};

typedef struct {
    int reviews;
    int proven;
    int with_reason;
    gint64 total;
    gint64 worst;
} Tally;

static void wander(RtRun *run, const char *route, GRand *chance)
{
    g_autofree char *start =
        g_strndup(route, (gsize)g_rand_int_range(chance, 0, (int)strlen(route)));
    rt_run_play(run, start, NULL);
    while (!rt_run_finished(run) && run->moves->len < 2 * strlen(route)) {
        const RtMove move = (RtMove)g_rand_int_range(chance, 0, RT_MOVE_NONE);
        const RtCell next = rt_cell_step(run->cursor, move);
        if (rt_pattern_has(run->pattern, next) &&
            (!rt_grid_get(run->marks, next) || g_rand_int_range(chance, 0, 100) == 0))
            rt_run_move(run, move);
    }
}

static void review_map(RtPattern *pattern, GRand *chance, Tally *tally)
{
    g_autoptr(RtPar) par = rt_par_solve(pattern, NULL);
    for (int i = 0; i < RUNS_A_MAP; i++) {
        g_autoptr(RtRun) run = rt_run_new(pattern);
        wander(run, par->route, chance);
        const gint64 began = g_get_monotonic_time();
        g_autoptr(RtReview) review = rt_review_new(pattern, par, run->moves->str, NULL);
        const gint64 time = g_get_monotonic_time() - began;
        tally->reviews += review->lost > 0;
        tally->proven += review->lost && review->proven;
        tally->with_reason += review->reason != RT_REASON_NONE;
        tally->total += review->lost ? time : 0;
        tally->worst = MAX(tally->worst, time);
    }
    rt_pattern_unref(pattern);
}

static void print_tally(const char *maps, const Tally *tally)
{
    g_print(
        "%d reviews of lost runs on %s: mean %.1f ms, worst %.0f ms (target 1,000 ms); %d proven, "
        "%d with a reason\n",
        tally->reviews, maps, (double)tally->total / tally->reviews / 1000,
        (double)tally->worst / 1000, tally->proven, tally->with_reason);
}

int main(void)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    Tally bundled = {0};
    Tally daily = {0};
    for (const RtBundled *map = rt_bundled; map->stem; map++) {
        g_autoptr(RtMapEntry) entry = rt_map_entry_new_bundled(map);
        review_map(rt_map_entry_load(entry, NULL, NULL, NULL), chance, &bundled);
    }
    for (guint day = 0; day < DAYS; day++)
        review_map(rt_generate_daily(rt_day_new(2027, 1, 1) + day), chance, &daily);
    print_tally("the bundled maps", &bundled);
    print_tally("the daily maps of 2027", &daily);
    return 0;
}
