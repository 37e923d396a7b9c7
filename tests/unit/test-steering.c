/* Early turns wait for their corner, and simulated players steer as people do. */
#include "tests/harness/support.h"

#include "model/par/par.h"
#include "model/run/grace.h"

#define CORNER "####/...#/...#/...#"
#define STAIRS "##..../.##.../..####"

static RtDriver *start_on(const char *picture, RtSpeed speed)
{
    g_autoptr(RtPattern) pattern = pattern_from(picture);
    RtDriver *driver = rt_driver_new(still_clock);
    rt_driver_start(driver, pattern, speed);
    return driver;
}

static const char *moves_of(RtDriver *driver)
{
    return rt_driver_get_run(driver)->moves->str;
}

static void each_press_is_taken_where_the_rule_says(void)
{
    static const struct {
        const char *picture;
        RtSpeed speed;
        const char *script;
        const char *moves;
    } cases[] = {
        /* The step onto the corner is the third: at 400 ms, or 240 at Fast, or 700 at Relaxed. */
        {CORNER, RT_SPEED_CLASSIC, "R +250 D +550", "RRRDD"},
        {CORNER, RT_SPEED_CLASSIC, "R +249 D +351", "RRDD"},
        {CORNER, RT_SPEED_CLASSIC, "R +599 D +201", "RRRDD"},
        {CORNER, RT_SPEED_FAST, "R +140 D +220", "RRRD"},
        {CORNER, RT_SPEED_FAST, "R +139 D +221", "RRDD"},
        {CORNER, RT_SPEED_RELAXED, "R +438 D +612", "RRRD"},
        {CORNER, RT_SPEED_RELAXED, "R +437 D +613", "RRDD"},
        {CORNER, RT_SPEED_STEP, "R R D", "RRD"},
        /* A busy main loop does not use up the grace. */
        {CORNER, RT_SPEED_CLASSIC, "R +390 D !900 +200", "RRRD"},
        /* A turn that the next cell does not offer goes off the pattern at once. */
        {CORNER, RT_SPEED_CLASSIC, "R +390 U +10", "RRU"},
        {CORNER, RT_SPEED_CLASSIC, "R +190 D +10", "RD"},
        /* The cursor never turns by itself, and a stop forgets the turn. */
        {CORNER, RT_SPEED_CLASSIC, "R +600", "RRRR"},
        {CORNER, RT_SPEED_CLASSIC, "R +390 D +20 _ +1000", "RRR"},
        /* Where both turns stay on the pattern, only an untraced corner makes one wait, once. */
        {"###/.##", RT_SPEED_CLASSIC, "R +190 D +210", "RRD"},
        {"####/.###", RT_SPEED_CLASSIC, "R +190 D +10", "RD"},
        {"###/.##/.#.", RT_SPEED_CLASSIC, "R +200 _ +500 L _ +500 L _ +500 R +190 D +10", "RRLLRD"},
        /* A reversal waits for an untraced cell of a line, but not for a junction or a traced one.
         */
        {"#S##", RT_SPEED_CLASSIC, "R +190 L +210", "RRL"},
        {"#S####", RT_SPEED_CLASSIC, "R +190 L +410", "RRLL"},
        {"...#/#S##/...#", RT_SPEED_CLASSIC, "R +190 L +10", "RL"},
        {"#S###", RT_SPEED_CLASSIC, "R +200 L +390 R +10", "RRLR"},
        /* Letting go of one of two keys just before the last stair still takes that stair. */
        {STAIRS, RT_SPEED_CLASSIC, "[R +10 [D +570 ]d +620", "RDRDRRR"},
        {STAIRS, RT_SPEED_CLASSIC, "[R +10 [D +650 ]d +540", "RDRDRRR"},
        {STAIRS, RT_SPEED_CLASSIC, "[R +10 [D +400 ]d +190", "RDRR"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RtDriver) driver = start_on(cases[i].picture, cases[i].speed);
        g_test_message("%s", cases[i].script);
        drive(driver, cases[i].script);
        g_assert_cmpstr(moves_of(driver), ==, cases[i].moves);
    }
}

static void a_waiting_turn_shows_at_once(void)
{
    g_autoptr(RtDriver) driver = start_on(CORNER, RT_SPEED_CLASSIC);
    int marked = 0;
    g_signal_connect_swapped(driver, "marked", G_CALLBACK(count_up), &marked);
    drive(driver, "R +300 D");
    g_assert_true(marked == 1 && rt_driver_get_markers(driver).turn == RT_MOVE_DOWN);
    drive(driver, "+100");
    g_assert_cmpint(rt_driver_get_markers(driver).turn, ==, RT_MOVE_DOWN);
    drive(driver, "+200");
    g_assert_cmpint(rt_driver_get_markers(driver).turn, ==, RT_MOVE_NONE);
}

static void a_goal_in_line_with_the_cell_ahead_is_reached_from_there(void)
{
    static const struct {
        const char *before;
        RtCell goal;
        const char *moves;
    } cases[] = {
        {"R +201", {3, 2}, "RRRDD"}, {"R +399", {3, 1}, "RRRD"}, {"R +399", {2, 1}, "RRD"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RtDriver) driver = start_on("####/..##/...#/...#", RT_SPEED_CLASSIC);
        drive(driver, cases[i].before);
        g_assert_cmpint(rt_grace_turn_to(rt_driver_get_run(driver), RT_MOVE_RIGHT, cases[i].goal),
                        ==, cases[i].goal.x == 3 ? RT_MOVE_DOWN : RT_MOVE_NONE);
        rt_driver_steer_to(driver, RT_MOVE_DOWN, &cases[i].goal);
        drive(driver, "+2000");
        g_assert_cmpstr(moves_of(driver), ==, cases[i].moves);
    }
}

/* Taps each turn at its offset from the step onto its corner, but never before the one before it.
 * Returns the index of the first move that differs from the route, or -1. */
static int tap_route(const RtPattern *pattern, RtSpeed speed, const char *route, const int *offsets)
{
    const int period = (int)(rt_speed_period(speed) / G_TIME_SPAN_MILLISECOND);
    g_autoptr(RtDriver) driver = rt_driver_new(still_clock);
    rt_driver_start(driver, pattern, speed);
    rt_driver_steer(driver, rt_move_from_letter(*route));
    int now = 0;
    const int length = (int)strlen(route);
    for (int i = 1; i <= length; i++) {
        if (route[i] == route[i - 1])
            continue;
        const int at = (i - 1) * period + (route[i] ? offsets[i] : 0);
        while (now < at) {
            const int leap = MIN(at, (now / period + 1) * period) - now;
            let_leap(leap);
            now += leap;
        }
        if (route[i])
            rt_driver_steer(driver, rt_move_from_letter(route[i]));
    }
    for (int i = 0; i < length; i++)
        if (moves_of(driver)[i] != route[i])
            return i;
    return -1;
}

/* Whether the turn at `index` would also stay on the pattern one cell sooner, or one cell later. */
static gboolean has_another_choice(const RtPattern *pattern, const char *route, int index, int side)
{
    RtCell cell = pattern->start;
    for (int i = 0; i < index; i++)
        cell = rt_cell_step(cell, rt_move_from_letter(route[i]));
    const RtMove heading = rt_move_from_letter(route[index - 1]);
    cell = rt_cell_step(cell, side < 0 ? rt_move_opposite(heading) : heading);
    return rt_pattern_has(pattern, cell) &&
           rt_pattern_has(pattern, rt_cell_step(cell, rt_move_from_letter(route[index])));
}

/* Every turn is tapped at the same offset, or at a random one if `chance` is given. A turn that is
 * taken elsewhere must have had another choice; it is marked, and tapped on time from then on. */
static void check_turns(const RtPattern *pattern, RtSpeed speed, const char *route, int offset,
                        GRand *chance, gboolean *excepted)
{
    const int period = (int)(rt_speed_period(speed) / G_TIME_SPAN_MILLISECOND);
    const int grace = (int)(rt_grace_of(rt_speed_period(speed)) / G_TIME_SPAN_MILLISECOND);
    const int length = (int)strlen(route);
    g_autofree int *offsets = g_new0(int, (gsize)length + 1);
    for (int i = 0; i < length; i++)
        offsets[i] = chance ? g_rand_int_range(chance, -grace, period) : offset;
    for (int wrong; (wrong = tap_route(pattern, speed, route, offsets)) >= 0;) {
        const gboolean late = wrong > 0 && route[wrong] != route[wrong - 1] && offsets[wrong] > 0;
        const int turn = late ? wrong : wrong + 1;
        g_assert_true(route[turn] != route[turn - 1] && offsets[turn] != 0);
        g_assert_true(has_another_choice(pattern, route, turn, late ? 1 : -1));
        offsets[turn] = 0;
        excepted[turn] = TRUE;
    }
}

static void every_turn_of_the_bundled_routes_is_taken_on_its_cell(void)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    int turns = 0;
    int exceptions = 0;
    for (const RtBundled *map = rt_bundled; map->stem; map++) {
        g_autoptr(RtMapEntry) entry = rt_map_entry_new_bundled(map);
        g_autoptr(RtPattern) pattern = rt_map_entry_load(entry, NULL, NULL, NULL);
        g_autoptr(RtPar) par = rt_par_solve(pattern, NULL);
        g_autofree gboolean *excepted = g_new0(gboolean, strlen(par->route) + 1);
        for (RtSpeed speed = 0; speed < RT_SPEED_STEP; speed++) {
            const int period = (int)(rt_speed_period(speed) / G_TIME_SPAN_MILLISECOND);
            const int grace = (int)(rt_grace_of(rt_speed_period(speed)) / G_TIME_SPAN_MILLISECOND);
            /* These are the ends of the three spans in which a tap is judged alike. */
            const int offsets[] = {-grace,    -1, 0, period - grace - 1, period - grace + 1,
                                   period - 1};
            for (gsize i = 0; i < G_N_ELEMENTS(offsets); i++)
                check_turns(pattern, speed, par->route, offsets[i], NULL, excepted);
            for (int i = 0; i < 3; i++)
                check_turns(pattern, speed, par->route, 0, chance, excepted);
        }
        for (gsize i = 1; par->route[i]; i++) {
            turns += par->route[i] != par->route[i - 1];
            exceptions += excepted[i];
        }
    }
    g_test_message("%d of %d turns have another choice that a tap can take", exceptions, turns);
    g_assert_cmpint(turns, ==, 1548);
    g_assert_cmpint(exceptions, <=, 18);
}

static char *play_rival(const RtPattern *pattern, RtLevel level, RtSpeed speed, guint32 seed,
                        guint *mistakes)
{
    g_autoptr(RtPar) par = rt_par_solve(pattern, NULL);
    g_autoptr(RtDriver) driver = rt_driver_new(still_clock);
    rt_driver_start(driver, pattern, speed);
    g_autoptr(RtSimulatedPlayer) player = rt_simulated_player_new(
        driver, still_clock, rt_skill_of_rival(level, speed), par->route, seed);
    g_assert_true(simulate(driver, player, 1000));
    *mistakes += rt_simulated_player_get_mistakes(player);
    return g_strdup(moves_of(driver));
}

static void rivals_make_mistakes_recover_and_repeat_with_their_seed(void)
{
    g_autoptr(RtMapEntry) entry = rt_map_entry_new("bundled:cat", NULL);
    g_autoptr(RtPattern) cat = rt_map_entry_load(entry, NULL, NULL, NULL);
    g_autoptr(RtPattern) pieces = pattern_from("###..#/#....#/.....#/.##.../");
    for (RtSpeed speed = 0; speed < RT_N_SPEEDS; speed++) {
        for (RtLevel level = 0; level < RT_N_LEVELS; level++) {
            guint mistakes = 0;
            for (guint32 seed = 0; seed < 10; seed++) {
                const RtPattern *pattern = seed % 5 ? cat : pieces;
                g_autofree char *moves = play_rival(pattern, level, speed, seed, &mistakes);
                g_autofree char *again = play_rival(pattern, level, speed, seed, &mistakes);
                g_assert_cmpstr(moves, ==, again);
            }
            g_assert_true(mistakes > 0 || level == RT_LEVEL_HARD);
        }
    }
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(each_press_is_taken_where_the_rule_says);
    ADD_TEST(a_waiting_turn_shows_at_once);
    ADD_TEST(a_goal_in_line_with_the_cell_ahead_is_reached_from_there);
    ADD_TEST(every_turn_of_the_bundled_routes_is_taken_on_its_cell);
    ADD_TEST(rivals_make_mistakes_recover_and_repeat_with_their_seed);
    return g_test_run();
}
