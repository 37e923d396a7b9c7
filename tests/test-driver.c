/* One run with its steps, replay, ghost and hint. */
#include "support.h"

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

static void press(RtDriver *driver, const char *moves)
{
    for (const char *at = moves; *at; at++)
        rt_driver_steer(driver, rt_move_from_letter(*at));
}

static void each_step_is_told_by_its_kind(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(RtDriver) driver = start_on("###", RT_SPEED_STEP, log);
    press(driver, "RUUUUUDDDDRL");
    g_assert_cmpstr(log->str, ==, "tmmmmbrrrrt!");
    g_assert_cmpint(rt_driver_get_state(driver), ==, RT_DRIVER_ENDED);
    g_assert_cmpstr(rt_driver_get_run(driver)->moves->str, ==, "RUUUUDDDDR");
}

static void two_drivers_go_side_by_side(void)
{
    g_autoptr(RtDriver) slow = start_on("##########", RT_SPEED_RELAXED, NULL);
    g_autoptr(RtDriver) fast = start_on("#/#/#/#/#/#/#/#/#/#", RT_SPEED_FAST, NULL);
    press(slow, "R");
    press(fast, "D");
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
    rt_driver_replay(driver, rt_driver_get_run(driver)->pattern, RT_SPEED_CLASSIC, "RL");
    press(driver, "U");
    rt_driver_stop(driver);
    let_pass(399);
    g_assert_cmpstr(log->str, ==, "");
    let_pass(201);
    g_assert_cmpstr(log->str, ==, "tr");
    let_pass(1000);
    g_assert_cmpstr(log->str, ==, "tr!");

    rt_driver_clear(driver);
    press(driver, "R");
    g_assert_null(rt_driver_get_run(driver));
}

static void the_ghost_makes_a_move_for_each_of_yours(void)
{
    g_autoptr(RtDriver) driver = start_on("######", RT_SPEED_STEP, NULL);
    g_assert_false(rt_driver_get_markers(driver).has_ghost);
    press(driver, "R");
    rt_driver_set_ghost(driver, "DDR");
    g_assert_true(rt_cell_equal(rt_driver_get_markers(driver).ghost, (RtCell){0, 1}));
    let_pass(1000);
    g_assert_true(rt_cell_equal(rt_driver_get_markers(driver).ghost, (RtCell){0, 1}));
    press(driver, "RRR");
    g_assert_true(rt_cell_equal(rt_driver_get_markers(driver).ghost, (RtCell){1, 2}));
    press(driver, "R");
    g_assert_false(rt_driver_get_markers(driver).has_ghost);
}

static void a_hint_lasts_while_it_is_followed(void)
{
    g_autoptr(RtDriver) driver = start_on("######", RT_SPEED_STEP, NULL);
    press(driver, "R");
    rt_driver_offer_hint(driver, "RRRRR", 0);
    g_assert_false(rt_driver_was_hinted(driver));
    rt_driver_offer_hint(driver, "RRRR", 1);
    press(driver, "R");
    g_assert_cmpstr(rt_driver_get_markers(driver).hint, ==, "RRR");
    press(driver, "L");
    g_assert_null(rt_driver_get_markers(driver).hint);
    g_assert_true(rt_driver_was_hinted(driver));
    rt_driver_start(driver, rt_driver_get_run(driver)->pattern, RT_SPEED_STEP);
    g_assert_false(rt_driver_was_hinted(driver));
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(each_step_is_told_by_its_kind);
    ADD_TEST(two_drivers_go_side_by_side);
    ADD_TEST(a_replay_keeps_its_speed_and_takes_no_steering);
    ADD_TEST(the_ghost_makes_a_move_for_each_of_yours);
    ADD_TEST(a_hint_lasts_while_it_is_followed);
    return g_test_run();
}
