/* One run with its steps, clock, replay, ghost and hint. */
#include "tests/harness/support.h"

#include "model/run/driver.h"

static void log_step(GString *log, RtStep step)
{
    g_string_append_c(log, "trmb"[step]);
}

static void log_finish(GString *log)
{
    g_string_append_c(log, '!');
}

static RtDriver *start_on(const char *picture, RtSpeed speed, GString *log)
{
    g_autoptr(RtPattern) pattern = pattern_from(picture);
    RtDriver *driver = rt_driver_new(still_clock);
    if (log) {
        g_signal_connect_swapped(driver, "stepped", G_CALLBACK(log_step), log);
        g_signal_connect_swapped(driver, "finished", G_CALLBACK(log_finish), log);
    }
    rt_driver_start(driver, pattern, speed);
    return driver;
}

static void each_step_is_told_by_its_kind(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(RtDriver) driver = start_on("###", RT_SPEED_STEP, log);
    drive(driver, "RUUUUUDDDDRL");
    g_assert_cmpstr(log->str, ==, "tmmmmbrrrrt!");
    g_assert_cmpint(rt_driver_get_state(driver), ==, RT_DRIVER_ENDED);
    g_assert_cmpstr(rt_driver_get_run(driver)->moves->str, ==, "RUUUUDDDDR");
}

static void two_directions_held_for_a_whole_step_alternate(void)
{
    static const char *const cases[][2] = {
        {"[R +10 [D +1000", "RDRDRD"},
        {"[R +250 [D +800", "RRDRDR"},
        /* Rolling over: the keys overlap, but not for a whole step. */
        {"[R +150 [D +199 ]r +500", "RDDDD"},
        {"[R +199 [D +200 ]r +401", "RDDDD"},
        {"[R +10 [D +380 ]r +410", "RDDDD"},
        /* The one that stays down goes on, whichever moved last. */
        {"[R +10 [D +400 ]r +600", "RDRDDD"},
        {"[R +10 [D +400 ]d +600", "RDRRRR"},
        {"[R +10 [D +400 ]r +20 ]d +580", "RDRRRR"},
        {"[R +10 [D +400 ]r ]d [D +600", "RDRDDD"},
        {"[R +10 [D +400 ]r [L +800", "RDRLDLD"},
        {"[R +10 [L +600", "RLLL"},
        {"[R +10 [D +400 _ +1000", "RDR"},
        {"[R +10 [D +400 _ +1000 R +400", "RDRRRR"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RtDriver) driver =
            start_on("#.........#/./././././././#", RT_SPEED_CLASSIC, NULL);
        drive(driver, cases[i][0]);
        g_test_message("%s", cases[i][0]);
        g_assert_cmpstr(rt_driver_get_run(driver)->moves->str, ==, cases[i][1]);
    }
    g_autoptr(RtDriver) stepwise = start_on("#.........#/././#", RT_SPEED_STEP, NULL);
    drive(stepwise, "[R +10 [D +1000");
    g_assert_cmpstr(rt_driver_get_run(stepwise)->moves->str, ==, "RD");
}

static void a_goal_stops_the_cursor_unless_it_is_steered_again(void)
{
    g_autoptr(RtDriver) driver = start_on("##########", RT_SPEED_CLASSIC, NULL);
    rt_driver_steer_to(driver, RT_MOVE_RIGHT, &(RtCell){1, 0});
    let_pass(1000);
    rt_driver_steer_to(driver, RT_MOVE_RIGHT, &(RtCell){4, 0});
    let_pass(1000);
    g_assert_cmpstr(rt_driver_get_run(driver)->moves->str, ==, "RRRR");
    g_assert_cmpint(rt_driver_get_time(driver), ==, 2 * G_TIME_SPAN_SECOND);
    rt_driver_steer_to(driver, RT_MOVE_RIGHT, &(RtCell){6, 0});
    drive(driver, "R +600");
    g_assert_cmpint(rt_driver_get_run(driver)->cursor.x, ==, 8);
}

static void a_press_goes_by_its_side_of_the_cursor(void)
{
    g_assert_cmpint(rt_move_toward(30, -29, 10), ==, RT_MOVE_RIGHT);
    g_assert_cmpint(rt_move_toward(29, -30, 10), ==, RT_MOVE_UP);
    g_assert_cmpint(rt_move_toward(-11, 0, 10), ==, RT_MOVE_LEFT);
    g_assert_cmpint(rt_move_toward(-5, 300, 10), ==, RT_MOVE_DOWN);
    g_assert_cmpint(rt_move_toward(10, -10, 10), ==, RT_MOVE_NONE);
}

static void two_drivers_go_side_by_side(void)
{
    g_autoptr(RtDriver) slow = start_on("##########", RT_SPEED_RELAXED, NULL);
    g_autoptr(RtDriver) fast = start_on("#/#/#/#/#/#/#/#/#/#", RT_SPEED_FAST, NULL);
    drive(slow, "R");
    drive(fast, "D");
    let_pass(360);
    rt_driver_stop(fast);
    let_pass(700);
    g_assert_cmpstr(rt_driver_get_run(slow)->moves->str, ==, "RRRR");
    g_assert_cmpstr(rt_driver_get_run(fast)->moves->str, ==, "DDDD");
    g_assert_cmpint(rt_driver_get_markers(slow).heading, ==, RT_MOVE_RIGHT);
    g_assert_cmpint(rt_driver_get_markers(fast).heading, ==, RT_MOVE_NONE);
}

static void a_replay_keeps_its_speed_and_takes_no_steering(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(RtDriver) driver = start_on("####", RT_SPEED_STEP, log);
    rt_driver_replay(driver, rt_driver_get_run(driver)->pattern, RT_SPEED_CLASSIC,
                     &(RtTrack){(char *)"RL", NULL});
    drive(driver, "U");
    rt_driver_stop(driver);
    let_pass(399);
    g_assert_cmpstr(log->str, ==, "");
    let_pass(201);
    g_assert_cmpstr(log->str, ==, "tr");
    let_pass(1000);
    g_assert_cmpstr(log->str, ==, "tr!");

    rt_driver_clear(driver);
    drive(driver, "R");
    g_assert_null(rt_driver_get_run(driver));
}

static void a_hint_lasts_while_it_is_followed(void)
{
    g_autoptr(RtDriver) driver = start_on("######", RT_SPEED_STEP, NULL);
    drive(driver, "R");
    rt_driver_offer_hint(driver, "RRRRR", 0);
    g_assert_false(rt_driver_is_practice(driver));
    rt_driver_offer_hint(driver, "RRRR", 1);
    drive(driver, "R");
    g_assert_cmpstr(rt_driver_get_markers(driver).hint, ==, "RRR");
    drive(driver, "L");
    g_assert_null(rt_driver_get_markers(driver).hint);
    g_assert_true(rt_driver_is_practice(driver));
    rt_driver_start(driver, rt_driver_get_run(driver)->pattern, RT_SPEED_STEP);
    g_assert_false(rt_driver_is_practice(driver));
}

#define LINE "##############################"

static int milliseconds(gint64 time)
{
    return (int)(time / G_TIME_SPAN_MILLISECOND);
}

static void time_is_the_steps_and_the_stops(void)
{
    static const struct {
        RtSpeed speed;
        const char *script;
        int time;
        gboolean steady;
    } cases[] = {
        {RT_SPEED_CLASSIC, "+9000 R +600", 600, TRUE},
        {RT_SPEED_FAST, "R +360", 360, TRUE},
        {RT_SPEED_CLASSIC, "R !230 !210 +160", 600, TRUE},
        {RT_SPEED_CLASSIC, "R !3000 !777 +200", 600, TRUE},
        {RT_SPEED_CLASSIC, "R +50 _ +50 R +500", 600, FALSE},
        {RT_SPEED_CLASSIC, "R +50 _ +1150 R +400", 1600, FALSE},
        {RT_SPEED_CLASSIC, "R !230 _ +970 R +400", 1400, FALSE},
        {RT_SPEED_CLASSIC, "R _ +5199 R +400", 5599, FALSE},
        {RT_SPEED_CLASSIC, "R _ !60000 R _ !60000 R +200", 10600, FALSE},
        {RT_SPEED_CLASSIC, "R +400 _ +3000", 400, TRUE},
        {RT_SPEED_CLASSIC, "U +2000 D", 2000, FALSE},
        {RT_SPEED_STEP, "R +300 R !9000 R +1 R", 5301, FALSE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RtDriver) driver = start_on("#####", cases[i].speed, NULL);
        drive(driver, cases[i].script);
        rt_driver_end(driver);
        g_auto(RtTrack) track = rt_driver_copy_track(driver);
        const RtFigures figures =
            rt_track_measure(&track, rt_driver_get_run(driver)->pattern, cases[i].speed);
        g_test_message("%s", cases[i].script);
        g_assert_cmpint(milliseconds(rt_driver_get_time(driver)), ==, cases[i].time);
        g_assert_cmpint(milliseconds(figures.time), ==, cases[i].time);
        g_assert_cmpint(figures.steady, ==, cases[i].steady);
    }
}

static void a_stopped_run_counts_on_and_then_rests(void)
{
    g_autoptr(RtDriver) driver = start_on(LINE, RT_SPEED_CLASSIC, NULL);
    g_auto(RtTrack) ghost =
        rt_track_new_non_stop("RRRRRRRRRRRRRRRRRRRRRRRRRRRRR", RT_SPEED_CLASSIC);
    int ticks = 0;
    g_signal_connect_swapped(driver, "ticked", G_CALLBACK(count_up), &ticks);
    rt_driver_set_ghost(driver, &ghost);
    drive(driver, "+3000");
    g_assert_true(ticks == 0 && rt_driver_get_markers(driver).ghost.x == 0);
    drive(driver, "R _ +1000");
    g_assert_true(ticks == 10 && milliseconds(rt_driver_get_time(driver)) == 1000);
    g_assert_cmpint(milliseconds(rt_driver_get_lead(driver)), ==, -800);
    drive(driver, "+4200");
    ticks = 0;
    drive(driver, "+3000");
    g_assert_true(ticks == 0 && milliseconds(rt_driver_get_time(driver)) == 5200);
    g_assert_cmpint(rt_driver_get_markers(driver).ghost.x, ==, 27);
}

enum {
    FILMED_MS = 4000
};

/* Plays at random, never stopping for long, and notes where the cursor or its ghost is at each
 * millisecond from the first move. */
static void film(RtDriver *driver, GRand *randomness, gboolean ghost, int *columns)
{
    drive(driver, "+400 R");
    for (int ms = 0; ms < FILMED_MS; ms++) {
        const int dice = g_rand_int_range(randomness, 0, 400);
        drive(driver, dice == 0 ? "_" : dice == 1 ? "R" : dice == 2 ? "L" : "");
        columns[ms] =
            ghost ? rt_driver_get_markers(driver).ghost.x : rt_driver_get_run(driver)->cursor.x;
        let_pass(1);
    }
}

static void ghosts_and_replays_are_where_their_run_was(void)
{
    g_autoptr(GRand) randomness = g_rand_new_with_seed(5);
    for (guint round = 0; round < 16; round++) {
        const RtSpeed speed = (RtSpeed)(round % RT_N_SPEEDS);
        g_autoptr(RtDriver) driver = start_on(LINE LINE, speed, NULL);
        g_autoptr(RtPattern) pattern = rt_pattern_ref(rt_driver_get_run(driver)->pattern);
        int run[FILMED_MS];
        int ghost[FILMED_MS];
        film(driver, randomness, FALSE, run);
        rt_driver_end(driver);
        g_auto(RtTrack) track = rt_driver_copy_track(driver);
        const int length = MIN(milliseconds(rt_driver_get_time(driver)), FILMED_MS);

        rt_driver_start(driver, pattern, speed);
        rt_driver_set_ghost(driver, &track);
        film(driver, randomness, TRUE, ghost);
        g_assert_cmpmem(ghost, (gsize)length * sizeof *run, run, (gsize)length * sizeof *run);

        rt_driver_replay(driver, pattern, speed, &track);
        let_pass(2 * milliseconds(rt_playback_get_timeline(rt_driver_get_playback(driver))->pace));
        for (int ms = 0; ms < length; ms++, let_pass(1))
            g_assert_cmpint(rt_driver_get_run(driver)->cursor.x, ==, run[ms]);
    }
}

static void the_lead_is_in_seconds_at_the_same_cell(void)
{
    g_autoptr(RtDriver) driver = start_on(LINE, RT_SPEED_CLASSIC, NULL);
    g_auto(RtTrack) ghost = rt_track_new_non_stop("RRRRRRRR", RT_SPEED_CLASSIC);
    g_array_append_vals(ghost.stops, &(RtStop){2, 1000}, 1);
    rt_driver_set_ghost(driver, &ghost);
    static const struct {
        const char *script;
        int lead;
    } stages[] = {{"R +200", 0}, {"+200", 1000}, {"_ +700", 500}, {"+800", -300}, {"R", -300}};
    for (gsize i = 0; i < G_N_ELEMENTS(stages); i++) {
        drive(driver, stages[i].script);
        g_assert_cmpint(milliseconds(rt_driver_get_lead(driver)), ==, stages[i].lead);
    }
}

static void a_replay_is_paused_stepped_and_sped_up(void)
{
    g_autoptr(RtDriver) driver = start_on("#########", RT_SPEED_CLASSIC, NULL);
    g_auto(RtTrack) track = rt_track_new_non_stop("RRRRRRRR", RT_SPEED_CLASSIC);
    rt_driver_replay(driver, rt_driver_get_run(driver)->pattern, RT_SPEED_CLASSIC, &track);
    RtPlayback *playback = rt_driver_get_playback(driver);
    const RtRun *run = rt_driver_get_run(driver);
    let_pass(700);
    rt_playback_pause(playback);
    let_pass(2000);
    g_assert_cmpint(run->cursor.x, ==, 2);
    rt_playback_play(playback);
    let_pass(100);
    g_assert_true(run->cursor.x == 3 && milliseconds(rt_driver_get_time(driver)) == 400);
    rt_playback_step(playback, FALSE);
    let_pass(1000);
    g_assert_true(run->cursor.x == 2 && run->traced == 3);
    rt_playback_step(playback, TRUE);
    rt_playback_change_rate(playback, TRUE);
    rt_playback_change_rate(playback, TRUE);
    rt_playback_play(playback);
    let_pass(249);
    g_assert_cmpint(run->cursor.x, ==, 7);
    let_pass(1);
    g_assert_true(rt_driver_get_state(driver) == RT_DRIVER_ENDED &&
                  !rt_playback_is_playing(playback));
    rt_playback_step(playback, FALSE);
    g_assert_true(rt_driver_get_state(driver) == RT_DRIVER_REPLAYING && run->cursor.x == 7);
    rt_playback_step(playback, TRUE);
    rt_playback_play(playback);
    g_assert_true(run->cursor.x == 0 && rt_playback_is_playing(playback));
}

static void a_move_taken_back_leaves_no_mark_but_practice(void)
{
    g_autoptr(RtDriver) driver = start_on("####", RT_SPEED_STEP, NULL);
    drive(driver, "<");
    g_assert_false(rt_driver_is_practice(driver));
    drive(driver, "RU<<<RRR");
    const RtRun *run = rt_driver_get_run(driver);
    g_assert_true(rt_run_tenths(run) == 2000 && g_str_equal(run->moves->str, "RRR") &&
                  rt_driver_is_practice(driver));
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(each_step_is_told_by_its_kind);
    ADD_TEST(two_directions_held_for_a_whole_step_alternate);
    ADD_TEST(a_goal_stops_the_cursor_unless_it_is_steered_again);
    ADD_TEST(a_press_goes_by_its_side_of_the_cursor);
    ADD_TEST(two_drivers_go_side_by_side);
    ADD_TEST(a_replay_keeps_its_speed_and_takes_no_steering);
    ADD_TEST(a_hint_lasts_while_it_is_followed);
    ADD_TEST(time_is_the_steps_and_the_stops);
    ADD_TEST(a_stopped_run_counts_on_and_then_rests);
    ADD_TEST(ghosts_and_replays_are_where_their_run_was);
    ADD_TEST(the_lead_is_in_seconds_at_the_same_cell);
    ADD_TEST(a_replay_is_paused_stepped_and_sped_up);
    ADD_TEST(a_move_taken_back_leaves_no_mark_but_practice);
    return g_test_run();
}
