/* The sketch game over several days and between homes: streaks, challenges, and the way on. */
#include "tests/harness/support.h"

#include "model/catalogue/catalogue.h"
#include "model/players/profiles.h"
#include "model/players/standings.h"
#include "model/sketch/verdict.h"
#include "model/store/preferences.h"

static gint64 wall_time;

static gint64 calendar(void)
{
    return wall_time;
}

static void set_time(int day_in_january, int hour, int minute)
{
    g_autoptr(GDateTime) local = g_date_time_new_local(2027, 1, day_in_january, hour, minute, 0);
    wall_time = g_date_time_to_unix(local) * G_USEC_PER_SEC;
}

typedef struct {
    RtStore *store;
    RtSketchGame *game;
} Rig;

static void close_rig(Rig *rig)
{
    g_clear_object(&rig->game);
    rt_store_free(rig->store);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rig, close_rig)

static Rig open_rig(void)
{
    Rig rig = {.store = rt_store_new(scratch())};
    g_autoptr(RtCurrentPlayer) current = rt_current_player_new(rig.store);
    rig.game = rt_sketch_game_new(current, still_clock, calendar);
    rt_sketch_game_begin(rig.game);
    return rig;
}

static void play(const Rig *rig, const char *name)
{
    g_autoptr(RtMapEntry) entry = rt_map_entry_new_for_argument(
        scratch(), name, rt_map_picker_get_today(rt_sketch_game_get_map_picker(rig->game)), NULL);
    rt_sketch_game_play(rig->game, entry);
}

static void make_moves(const Rig *rig, const char *route)
{
    drive_steadily(rt_sketch_game_get_driver(rig->game), rt_sketch_game_get_speed(rig->game),
                   route);
}

static void finish(const Rig *rig)
{
    RtOpenMap *map = rt_sketch_game_get_map(rig->game);
    WAIT_FOR(rt_open_map_get_route(map));
    make_moves(rig, rt_open_map_get_route(map));
    g_assert_true(rt_sketch_game_get_result(rig->game)->figures.finished);
}

static guint streak(const Rig *rig, const char *player)
{
    return rt_profile_count_streak(rt_profiles_get(rig->store, player), rt_day_at(wall_time));
}

static const char *map_name(const Rig *rig)
{
    return rt_open_map_get_entry(rt_sketch_game_get_map(rig->game))->name;
}

static void a_streak_needs_each_map_on_its_day_and_is_stored(void)
{
    {
        set_time(4, 8, 0);
        g_auto(Rig) rig = open_rig();
        play(&rig, "daily:");
        make_moves(&rig, "U");
        rt_sketch_game_apply(rig.game, RT_COMMAND_END);
        g_assert_cmpuint(streak(&rig, "Peter"), ==, 0);
        for (int day = 4; day <= 5; day++) {
            set_time(day, 23, 0);
            play(&rig, "daily:");
            finish(&rig);
        }
        play(&rig, "daily:2027-01-03");
        finish(&rig);
        g_assert_true(rt_current_player_rename(rt_sketch_game_get_current_player(rig.game), "Peter",
                                               "Pete", RT_FORMER_REFUSE, NULL));
    }
    set_time(6, 12, 0);
    g_auto(Rig) rig = open_rig();
    g_assert_cmpuint(streak(&rig, "Pete"), ==, 2);
    static const RtDayMark marks[] = {RT_DAY_OPEN, RT_DAY_CAUGHT_UP, RT_DAY_KEPT};
    for (guint i = 0; i < G_N_ELEMENTS(marks); i++)
        g_assert_cmpint(rt_standings_mark_day(rig.store, "Pete", rt_day_new(2027, 1, 2 + i)), ==,
                        marks[i]);
    set_time(7, 0, 0);
    g_assert_cmpuint(streak(&rig, "Pete"), ==, 0);
}

static void midnight_during_a_run_changes_nothing(void)
{
    set_time(4, 23, 59);
    g_auto(Rig) rig = open_rig();
    play(&rig, "daily:");
    make_moves(&rig, "U");
    set_time(5, 0, 1);
    rt_sketch_game_apply(rig.game, RT_COMMAND_RESTART);
    finish(&rig);
    g_assert_cmpstr(map_name(&rig), ==, "daily:2027-01-04");
    g_assert_cmpuint(streak(&rig, "Peter"), ==, 1);
    rt_sketch_game_apply(rig.game, RT_COMMAND_NEXT_MAP);
    g_assert_cmpstr(map_name(&rig), ==, "daily:2027-01-05");
    finish(&rig);
    g_assert_cmpuint(streak(&rig, "Peter"), ==, 2);
    rt_sketch_game_apply(rig.game, RT_COMMAND_NEXT_MAP);
    g_assert_true(g_str_has_prefix(map_name(&rig), "random:easy:"));
}

static void the_day_goes_with_a_run_that_is_credited_to_another(void)
{
    set_time(4, 12, 0);
    g_auto(Rig) rig = open_rig();
    play(&rig, "daily:");
    finish(&rig);
    rt_sketch_game_credit(rig.game, "Emma");
    g_assert_true(streak(&rig, "Peter") == 0 && streak(&rig, "Emma") == 1);
    rt_sketch_game_set_speed(rig.game, RT_SPEED_FAST);
    finish(&rig);
    rt_sketch_game_credit(rig.game, "Noah");
    g_assert_true(streak(&rig, "Emma") == 1 && streak(&rig, "Noah") == 1);
    g_autoptr(GArray) standings =
        rt_standings_new(rig.store, rt_sketch_game_get_map(rig.game), rt_day_at(wall_time));
    const RtStanding *rows = (RtStanding *)standings->data;
    g_assert_cmpuint(standings->len, ==, 2);
    g_assert_true(g_str_equal(rows[0].name, "Noah") && rows[0].speed == RT_SPEED_FAST);
    g_assert_true(g_str_equal(rows[1].name, "Emma") && rows[1].stars == 3 && rows[1].streak == 1);
}

static void a_challenge_brings_its_ghost_and_lends_its_speed(void)
{
    g_autoptr(RtPattern) pattern = pattern_from("#####/");
    g_auto(RtTrack) track = rt_track_new_non_stop("RRRR", RT_SPEED_FAST);
    g_autofree char *code =
        rt_challenge_print(&(RtChallenge){pattern, NULL, "ABC", RT_SPEED_FAST, track});
    g_auto(Rig) rig = open_rig();
    rt_sketch_game_set_ghost(rig.game, RT_GHOST_NONE);
    play(&rig, code);
    g_assert_cmpint(rt_sketch_game_get_speed(rig.game), ==, RT_SPEED_FAST);
    make_moves(&rig, "DD");
    const RtMarkers markers = rt_driver_get_markers(rt_sketch_game_get_driver(rig.game));
    g_assert_true(markers.has_ghost && markers.ghost.x == 2);
    rt_sketch_game_apply(rig.game, RT_COMMAND_END);
    rt_sketch_game_apply(rig.game, RT_COMMAND_NEXT_MAP);
    g_assert_cmpint(rt_sketch_game_get_speed(rig.game), ==, RT_SPEED_CLASSIC);
    g_assert_cmpint(rt_preferences_get_speed(rt_store_preferences_file(rig.store)), ==,
                    RT_SPEED_CLASSIC);
    rt_sketch_game_apply(rig.game, RT_COMMAND_CONTINUE);
    g_assert_cmpstr(map_name(&rig), ==, code);
}

static RtSpeed offer_after(const Rig *rig, const char *route)
{
    rt_sketch_game_apply(rig->game, RT_COMMAND_TRACE);
    make_moves(rig, route);
    if (!rt_sketch_game_get_result(rig->game))
        rt_sketch_game_apply(rig->game, RT_COMMAND_END);
    return rt_sketch_game_get_slower_speed(rig->game);
}

static void two_poor_runs_in_a_row_by_one_player_bring_an_offer(void)
{
    put("trace.txt", "#####\n");
    g_auto(Rig) rig = open_rig();
    g_assert_cmpint(offer_after(&rig, "UU"), ==, RT_N_SPEEDS);
    g_assert_cmpint(offer_after(&rig, "UDRRRR"), ==, RT_N_SPEEDS);
    g_assert_cmpint(offer_after(&rig, "UU"), ==, RT_N_SPEEDS);
    rt_current_player_choose(rt_sketch_game_get_current_player(rig.game), "Emma");
    g_assert_cmpint(offer_after(&rig, "UU"), ==, RT_N_SPEEDS);
    g_assert_cmpint(offer_after(&rig, "UUDDRRRR"), ==, RT_SPEED_RELAXED);
    rt_sketch_game_set_speed(rig.game, RT_SPEED_RELAXED);
    g_assert_cmpint(offer_after(&rig, "R"), ==, RT_N_SPEEDS);
    g_assert_cmpint(offer_after(&rig, "R"), ==, RT_SPEED_STEP);
}

static void continue_leads_into_the_chapters_and_keeps_its_place(void)
{
    put("trace.txt", "#####\n");
    g_auto(Rig) rig = open_rig();
    g_assert_false(rt_sketch_game_allows(rig.game, RT_COMMAND_CONTINUE));
    offer_after(&rig, "RRRR");
    rt_sketch_game_apply(rig.game, RT_COMMAND_CONTINUE);
    g_assert_cmpstr(map_name(&rig), ==, "bundled:steps");
    play(&rig, "bundled:bridge");
    finish(&rig);
    play(&rig, "daily:2027-01-04");
    finish(&rig);
    rt_sketch_game_apply(rig.game, RT_COMMAND_CONTINUE);
    g_assert_cmpstr(map_name(&rig), ==, "bundled:bridge");
    rt_sketch_game_apply(rig.game, RT_COMMAND_NEXT_MAP);
    WAIT_FOR(g_str_has_prefix(map_name(&rig), "random:hard:"));
}

static RtStreakEffect effect_on_streak(const Rig *rig)
{
    return rt_verdict_on_streak(rt_sketch_game_get_result(rig->game), rig->store);
}

static void a_result_tells_what_it_did_for_the_streak(void)
{
    g_auto(Rig) rig = open_rig();
    g_autoptr(RtMapEntry) today = rt_map_entry_new_daily(rt_day_at(wall_time));
    g_autoptr(RtMapEntry) yesterday = rt_map_entry_new_daily(rt_day_at(wall_time) - 1);
    rt_sketch_game_play(rig.game, today);
    make_moves(&rig, "U");
    rt_sketch_game_apply(rig.game, RT_COMMAND_END);
    g_assert_cmpint(effect_on_streak(&rig), ==, RT_STREAK_UNFINISHED);
    rt_sketch_game_apply(rig.game, RT_COMMAND_RESTART);
    finish(&rig);
    g_assert_cmpint(effect_on_streak(&rig), ==, RT_STREAK_COUNTED);
    rt_sketch_game_play(rig.game, yesterday);
    finish(&rig);
    g_assert_cmpint(effect_on_streak(&rig), ==, RT_STREAK_TOO_LATE);
    play(&rig, "bundled:steps");
    finish(&rig);
    g_assert_cmpint(effect_on_streak(&rig), ==, RT_STREAK_NOT_DAILY);
}

static void only_a_sections_last_map_ends_it(void)
{
    static const char *const cases[][3] = {
        {"bundled:hat", "1. First Lines", "2. Forks and Loops"},
        {"maps/b.txt", "My Maps", NULL},
        {"bundled:steps"},
        {"maps/a.txt"},
        {"trace.txt"},
        {"random:easy:1"},
    };
    g_assert_cmpint(g_mkdir_with_parents(in_scratch("maps/Empty"), 0700), ==, 0);
    put("maps/a.txt", "##\n");
    put("maps/b.txt", "###\n");
    g_autoptr(GPtrArray) all = rt_catalogue_list(scratch(), RT_NO_DAY);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RtMapEntry) entry = rt_map_entry_new(cases[i][0], NULL);
        g_autoptr(GPtrArray) sections = rt_catalogue_from_end(all, entry);
        for (guint n = 0; n < 2; n++)
            g_assert_cmpstr(sections && n < sections->len ? ((RtSection *)sections->pdata[n])->title
                                                          : NULL,
                            ==, cases[i][n + 1]);
    }
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(a_streak_needs_each_map_on_its_day_and_is_stored);
    ADD_TEST(midnight_during_a_run_changes_nothing);
    ADD_TEST(the_day_goes_with_a_run_that_is_credited_to_another);
    ADD_TEST(a_challenge_brings_its_ghost_and_lends_its_speed);
    ADD_TEST(two_poor_runs_in_a_row_by_one_player_bring_an_offer);
    ADD_TEST(continue_leads_into_the_chapters_and_keeps_its_place);
    ADD_TEST(a_result_tells_what_it_did_for_the_streak);
    ADD_TEST(only_a_sections_last_map_ends_it);
    return g_test_run();
}
