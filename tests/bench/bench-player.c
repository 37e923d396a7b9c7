/* Prints the share of clean runs that a simulated player makes, and the computer rivals' times. A
 * run is clean if the cursor never leaves the par route. */
#include "tests/harness/support.h"

#include "model/par/par.h"

enum {
    RUNS = 1000, /* for each figure, shared equally among its maps */
    WEEKS = 50,
    N_CHAPTERS = 5,
    RIVAL_RUNS = 200
};

static const int errors[] = {30, 60, 90};

typedef struct {
    const char *title;
    GPtrArray *patterns;
    GPtrArray *routes;
    double at_90; /* the share at Classic speed and an error of 90 ms, with the grace */
} Group;

static void add_map(Group *group, const char *title, RtPattern *pattern)
{
    if (!group->title)
        *group = (Group){title, g_ptr_array_new(), g_ptr_array_new(), 0};
    g_ptr_array_add(group->patterns, pattern);
    g_ptr_array_add(group->routes, rt_par_solve(pattern, NULL)->route);
}

/* Returns the run's race time in units of a run at par, or 0 if it had too many mistakes. */
static double play(const Group *group, guint number, RtSpeed speed, RtSkill skill, gboolean grace,
                   guint most_mistakes)
{
    const guint map = number % group->patterns->len;
    g_autoptr(RtDriver) driver = rt_driver_new(still_clock);
    rt_driver_set_grace(driver, grace);
    rt_driver_start(driver, group->patterns->pdata[map], speed);
    const gint64 start = still_clock();
    const char *route = group->routes->pdata[map];
    g_autoptr(RtSimulatedPlayer) player =
        rt_simulated_player_new(driver, still_clock, skill, route, number);
    if (!simulate(driver, player, most_mistakes) ||
        rt_simulated_player_get_mistakes(player) > most_mistakes)
        return 0;
    const gint64 penalty = rt_driver_get_run(driver)->missed * G_TIME_SPAN_SECOND;
    return (double)(still_clock() - start + penalty) / (double)skill.period /
           (double)(strlen(route) - 1);
}

static double clean_share(const Group *group, RtSpeed speed, int error, gboolean grace)
{
    const RtSkill skill = {.period = rt_speed_period(speed),
                           .error = error * G_TIME_SPAN_MILLISECOND};
    int clean = 0;
    for (guint number = 0; number < RUNS; number++)
        clean += play(group, number, speed, skill, grace, 0) > 0;
    return 100.0 * clean / RUNS;
}

static void print_shares(Group *groups, int count)
{
    for (RtSpeed speed = 0; speed < RT_SPEED_STEP; speed++) {
        for (Group *group = groups; group < groups + count; group++) {
            g_print("%-8s %-22s", rt_speed_id(speed), group->title);
            for (gsize i = 0; i < G_N_ELEMENTS(errors); i++) {
                const double share = clean_share(group, speed, errors[i], TRUE);
                g_print("  %d ms: %5.1f %% (%4.1f %%)", errors[i], share,
                        clean_share(group, speed, errors[i], FALSE));
                group->at_90 = speed == RT_SPEED_CLASSIC ? share : group->at_90;
            }
            g_print("\n");
        }
    }
    gboolean ordered = TRUE;
    for (int i = 1; i < count; i++) {
        if (groups[i].at_90 < groups[i - 1].at_90)
            continue;
        g_print("at 90 ms and Classic speed, %s is NOT harder than %s\n", groups[i].title,
                groups[i - 1].title);
        ordered = FALSE;
    }
    if (ordered)
        g_print("at 90 ms and Classic speed, each is harder than the one before\n");
}

static void print_rivals(const Group *chapters)
{
    for (RtLevel level = 0; level < RT_N_LEVELS; level++) {
        g_print("%-6s rival at Classic speed, mean time over par's by chapter:",
                rt_level_id(level));
        for (int chapter = 0; chapter < N_CHAPTERS; chapter++) {
            double sum = 0;
            for (guint number = 0; number < RIVAL_RUNS; number++)
                sum += play(&chapters[chapter], number, RT_SPEED_CLASSIC,
                            rt_skill_of_rival(level, RT_SPEED_CLASSIC), TRUE, G_MAXUINT);
            g_print(" %.2f", sum / RIVAL_RUNS);
        }
        g_print("\n");
    }
}

int main(void)
{
    static const char *const weekdays[] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                           "Friday", "Saturday", "Sunday"};
    static Group chapters[N_CHAPTERS];
    static Group days[G_N_ELEMENTS(weekdays)];
    for (const RtBundled *map = rt_bundled; map->stem; map++) {
        g_autoptr(RtMapEntry) entry = rt_map_entry_new_bundled(map);
        add_map(&chapters[map->chapter], rt_chapter_title(map->chapter),
                rt_map_entry_load(entry, NULL, NULL, NULL));
    }
    const RtDay monday = rt_day_new(2027, 1, 4);
    for (guint day = 0; day < WEEKS * 7; day++)
        add_map(&days[day % 7], weekdays[day % 7], rt_generate_daily(monday + day));
    g_print("clean runs of %d by timing error, with the grace (and without)\n", RUNS);
    print_shares(chapters, N_CHAPTERS);
    print_shares(days, G_N_ELEMENTS(weekdays));
    print_rivals(chapters);
    return 0;
}
