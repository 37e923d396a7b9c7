/* The sketch game over several days and between homes: streaks, challenges, and the way on. */
#include "tests/harness/support.h"

#include "model/catalogue/catalogue.h"
#include "model/map/map-file.h"
#include "model/players/profiles.h"
#include "model/players/samples.h"
#include "model/players/standings.h"
#include "model/run/records-file.h"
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

static RtStarTable *counted_stars(const Rig *rig)
{
    RtStarTable *stars = rt_sketch_game_get_stars(rig->game);
    rt_star_table_start(stars);
    WAIT_FOR(rt_star_table_is_current(stars));
    return stars;
}

static guint total(const Rig *rig, const char *player)
{
    return rt_star_table_get_total(counted_stars(rig), player).stars;
}

static void choose(const Rig *rig, const char *player)
{
    rt_current_player_choose(rt_sketch_game_get_current_player(rig->game), player);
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
    RtStarTable *stars = counted_stars(&rig);
    for (guint day = 2; day <= 4; day++)
        g_assert_cmpuint(rt_star_table_count_day(stars, rt_day_new(2027, 1, day), "Pete"), ==,
                         day == 2 ? 0 : 3);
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

static void a_run_counts_for_the_day_on_which_it_began(void)
{
    static const struct {
        int began[3];
        int ended[3];
        gboolean counts;
    } cases[] = {
        {{11, 23, 50}, {12, 7, 0}, TRUE},  {{12, 0, 9}, {12, 0, 15}, TRUE},
        {{12, 0, 10}, {12, 0, 11}, FALSE}, {{20, 12, 0}, {20, 12, 1}, FALSE},
        {{11, 12, 0}, {20, 12, 0}, FALSE}, {{10, 23, 0}, {10, 23, 1}, FALSE},
    };
    g_auto(Rig) rig = open_rig();
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *player = g_strdup(rt_store_get_roster(rig.store)->players[i].name);
        choose(&rig, player);
        set_time(11, 9, 0);
        play(&rig, "daily:");
        RtOpenMap *map = rt_sketch_game_get_map(rig.game);
        WAIT_FOR(rt_open_map_get_route(map));
        const char *route = rt_open_map_get_route(map);
        set_time(cases[i].began[0], cases[i].began[1], cases[i].began[2]);
        make_moves(&rig, (char[]){route[0], '\0'});
        rt_sketch_game_apply(rig.game, RT_COMMAND_STOP);
        set_time(cases[i].ended[0], cases[i].ended[1], cases[i].ended[2]);
        make_moves(&rig, route + 1);
        g_assert_true(rt_sketch_game_get_result(rig.game)->figures.finished);
        g_assert_cmpint(
            rt_profile_has_day(rt_profiles_get(rig.store, player), rt_day_new(2027, 1, 11)), ==,
            cases[i].counts);
    }
}

static void a_code_or_a_copy_of_todays_map_counts_for_the_streak(void)
{
    set_time(4, 12, 0);
    g_autoptr(RtPattern) pattern = rt_generate_daily(rt_day_at(wall_time));
    g_autofree char *code = rt_challenge_print(&(RtChallenge){.pattern = pattern});
    g_autofree char *text = rt_map_format.print(pattern);
    put("trace.txt", text);
    g_auto(Rig) rig = open_rig();
    play(&rig, code);
    finish(&rig);
    choose(&rig, "Emma");
    rt_sketch_game_apply(rig.game, RT_COMMAND_TRACE);
    finish(&rig);
    g_assert_true(streak(&rig, "Peter") == 1 && streak(&rig, "Emma") == 1);
    g_assert_cmpuint(total(&rig, "Emma"), ==, 3);
    set_time(6, 12, 0);
    choose(&rig, "Noah");
    play(&rig, code);
    finish(&rig);
    g_assert_null(rt_profiles_get(rig.store, "Noah")->days);
}

static void the_game_tells_when_the_date_changes(void)
{
    set_time(4, 23, 59);
    g_auto(Rig) rig = open_rig();
    int days = 0;
    g_signal_connect_swapped(rig.game, "new-day", G_CALLBACK(count_up), &days);
    let_pass(10);
    g_assert_cmpint(days, ==, 0);
    set_time(5, 0, 0);
    WAIT_FOR(days == 1);
    /* After a suspend the date has moved on, and the program's own clock has not. */
    set_time(9, 8, 0);
    WAIT_FOR(days == 2);
    set_time(9, 23, 59);
    let_pass(10);
    g_assert_cmpint(days, ==, 2);
}

static char *standings_of(const Rig *rig)
{
    g_autoptr(GArray) standings =
        rt_standings_new(rig->store, rt_sketch_game_get_map(rig->game), rt_day_at(wall_time));
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < standings->len; i++)
        g_string_append_printf(text, "%s %u;", g_array_index(standings, RtStanding, i).name,
                               g_array_index(standings, RtStanding, i).tries);
    return g_string_free(text, FALSE);
}

static gboolean leads(const Rig *rig, const char *player)
{
    g_autoptr(GArray) standings =
        rt_standings_new(rig->store, rt_sketch_game_get_map(rig->game), rt_day_at(wall_time));
    const RtStanding *leader = rt_standings_get_leader(standings);
    return g_strcmp0(leader ? leader->name : NULL, player) == 0;
}

static void a_day_has_a_leader_only_when_one_run_beats_the_others(void)
{
    set_time(4, 12, 0);
    g_auto(Rig) rig = open_rig();
    play(&rig, "daily:");
    g_assert_true(leads(&rig, NULL));
    make_moves(&rig, "U");
    const char *const players[] = {"Peter", "Emma", "Noah"};
    const char *const leaders[] = {NULL, "Emma", NULL};
    for (gsize i = 0; i < G_N_ELEMENTS(players); i++) {
        choose(&rig, players[i]);
        play(&rig, "daily:");
        finish(&rig);
        g_assert_true(leads(&rig, leaders[i]));
    }
}

static void perfect_runs_are_ranked_by_the_tries_that_they_took(void)
{
    set_time(4, 12, 0);
    {
        g_auto(Rig) rig = open_rig();
        play(&rig, "daily:");
        rt_sketch_game_apply(rig.game, RT_COMMAND_RESTART); /* without a move, it is no try */
        make_moves(&rig, "U");
        rt_sketch_game_apply(rig.game, RT_COMMAND_RESTART);
        make_moves(&rig, "U");
        play(&rig, "bundled:steps");
        make_moves(&rig, "U");
        play(&rig, "daily:");
        make_moves(&rig, "U");
        rt_sketch_game_apply(rig.game, RT_COMMAND_END);
    }
    g_auto(Rig) rig = open_rig();
    for (int run = 0; run < 2; run++) {
        play(&rig, "daily:");
        finish(&rig);
    }
    choose(&rig, "Emma");
    play(&rig, "daily:");
    finish(&rig);
    rt_sketch_game_credit(rig.game, "Noah");
    g_autofree char *standings = standings_of(&rig);
    g_assert_cmpstr(standings, ==, "Noah 1;Peter 4;");
    g_assert_cmpuint(rt_profile_get_tries(rt_profiles_get(rig.store, "Emma"), rt_day_at(wall_time)),
                     ==, 0);
}

static void the_sample_with_tries_opens_whole(void)
{
    put_sample("tries");
    set_time(4, 12, 0);
    g_auto(Rig) rig = open_rig();
    play(&rig, "daily:");
    g_autofree char *standings = standings_of(&rig);
    g_assert_cmpstr(standings, ==, "Noah 1;Peter 4;");
    g_autofree char *sample = read_sample("tries", "records.ini");
    g_autofree char *again = reread(&rt_records_format, sample, -1);
    g_assert_cmpstr(again, ==, sample);
}

static void the_total_has_the_home_map_and_the_daily_maps(void)
{
    put("trace.txt", "#####\n");
    set_time(4, 12, 0);
    {
        g_auto(Rig) rig = open_rig();
        static const char *const maps[] = {"bundled:steps", "daily:", "daily:2026-12-20",
                                           "daily:2020-01-01"};
        rt_sketch_game_apply(rig.game, RT_COMMAND_TRACE);
        finish(&rig);
        for (guint i = 0; i < G_N_ELEMENTS(maps); i++) {
            g_assert_cmpuint(total(&rig, "Peter"), ==, 3 + 3 * i);
            play(&rig, maps[i]);
            finish(&rig);
        }
    }
    set_time(20, 12, 0);
    {
        g_auto(Rig) rig = open_rig();
        g_assert_true(total(&rig, "Peter") == 15 && total(&rig, "Emma") == 0);
    }
    /* Earlier releases stored no tries, and so no day for a map that was finished late. */
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(in_scratch("records.ini"), &text, NULL, NULL));
    g_autoptr(GRegex) tries = g_regex_new("tries=.*\n", 0, 0, NULL);
    g_autofree char *earlier = g_regex_replace_literal(tries, text, -1, 0, "", 0, NULL);
    put("records.ini", earlier);
    g_auto(Rig) rig = open_rig();
    g_assert_cmpuint(total(&rig, "Peter"), ==, 12);
    rt_star_table_add_days(counted_stars(&rig), rt_day_new(2020, 1, 1), rt_day_new(2020, 1, 31));
    g_assert_cmpuint(total(&rig, "Peter"), ==, 15);
}

static void a_sample_who_was_credited_by_mistake_is_unused_again(void)
{
    set_time(4, 12, 0);
    g_auto(Rig) rig = open_rig();
    static const char *const maps[][2] = {{"bundled:steps", "Emma"}, {"daily:", "Noah"}};
    for (guint i = 0; i < G_N_ELEMENTS(maps); i++) {
        choose(&rig, "Peter");
        play(&rig, maps[i][0]);
        finish(&rig);
        rt_sketch_game_credit(rig.game, maps[i][1]);
        g_assert_cmpuint(rt_samples_count_unused(rig.store), ==, 9 - i);
    }
}

static void a_handle_is_asked_for_only_by_the_top_ten_or_a_click(void)
{
    put("trace.txt", "#####\n");
    g_auto(Rig) rig = open_rig();
    play(&rig, "bundled:steps");
    finish(&rig);
    g_assert_cmpint(rt_sketch_game_get_state(rig.game), ==, RT_SKETCH_CARD);
    g_assert_null(rt_profiles_get(rig.store, "Peter")->handle);
    for (int run = 0; run < 2; run++) {
        rt_sketch_game_apply(rig.game, RT_COMMAND_TRACE);
        make_moves(&rig, run ? "RRRR" : "UDRRRR");
        g_assert_cmpint(rt_sketch_game_get_state(rig.game), ==,
                        run ? RT_SKETCH_CARD : RT_SKETCH_ASKING);
    }
    choose(&rig, "Emma");
    play(&rig, "bundled:steps");
    finish(&rig);
    rt_sketch_game_apply(rig.game, RT_COMMAND_CHANGE_HANDLE);
    rt_sketch_game_type_handle(rig.game, "EM2");
    rt_sketch_game_apply(rig.game, RT_COMMAND_ACCEPT_HANDLE);
    g_assert_cmpstr(rt_profiles_get(rig.store, "Emma")->handle, ==, "EM2");
    g_assert_cmpstr(rt_sketch_game_get_result(rig.game)->record->handle, ==, "EM2");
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
    play(&rig, "bundled:chair");
    make_moves(&rig, "U");
    rt_sketch_game_apply(rig.game, RT_COMMAND_END);
    play(&rig, "daily:2027-01-04");
    finish(&rig);
    offer_after(&rig, "RRRR");
    rt_sketch_game_apply(rig.game, RT_COMMAND_CONTINUE);
    g_assert_cmpstr(map_name(&rig), ==, "bundled:chair");
    play(&rig, "bundled:bridge");
    finish(&rig);
    rt_sketch_game_apply(rig.game, RT_COMMAND_NEXT_MAP);
    WAIT_FOR(g_str_has_prefix(map_name(&rig), "random:hard:"));
    rt_sketch_game_apply(rig.game, RT_COMMAND_CONTINUE);
    g_assert_cmpstr(map_name(&rig), ==, "bundled:steps");
}

static void continue_visits_every_map_once_and_then_random_ones(void)
{
    g_assert_cmpint(g_mkdir_with_parents(in_scratch("maps"), 0700), ==, 0);
    put("maps/broken.txt", "\n");
    put("maps/own.txt", "####\n");
    g_auto(Rig) rig = open_rig();
    rt_sketch_game_set_speed(rig.game, RT_SPEED_STEP);
    play(&rig, "bundled:cat");
    counted_stars(&rig);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    while (!g_str_equal(map_name(&rig), "random:hard:2")) {
        g_assert_true(g_hash_table_add(seen, g_strdup(map_name(&rig))));
        finish(&rig);
        counted_stars(&rig);
        rt_sketch_game_apply(rig.game, RT_COMMAND_CONTINUE);
    }
    g_assert_cmpuint(g_hash_table_size(seen), ==, 47 + 2);
    g_assert_true(g_hash_table_contains(seen, "maps/own.txt"));
}

static void a_review_goes_back_to_its_card(void)
{
    put("trace.txt", "#####\n");
    g_auto(Rig) rig = open_rig();
    offer_after(&rig, "RLRRRR");
    WAIT_FOR(rt_sketch_game_allows(rig.game, RT_COMMAND_REVIEW));
    rt_sketch_game_apply(rig.game, RT_COMMAND_REVIEW);
    WAIT_FOR(rt_sketch_game_get_review(rig.game));
    g_assert_null(rt_sketch_game_get_result(rig.game));
    rt_sketch_game_apply(rig.game, RT_COMMAND_END);
    g_assert_cmpint(rt_sketch_game_get_state(rig.game), ==, RT_SKETCH_CARD);
    g_assert_cmpuint(rt_sketch_game_get_result(rig.game)->figures.moves, ==, 6);
    g_assert_cmpstr(rt_driver_get_run(rt_sketch_game_get_driver(rig.game))->moves->str, ==,
                    "RLRRRR");
    rt_sketch_game_apply(rig.game, RT_COMMAND_END);
    g_assert_cmpint(rt_sketch_game_get_state(rig.game), ==, RT_SKETCH_SPLASH);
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
    ADD_TEST(a_run_counts_for_the_day_on_which_it_began);
    ADD_TEST(a_code_or_a_copy_of_todays_map_counts_for_the_streak);
    ADD_TEST(the_game_tells_when_the_date_changes);
    ADD_TEST(perfect_runs_are_ranked_by_the_tries_that_they_took);
    ADD_TEST(a_day_has_a_leader_only_when_one_run_beats_the_others);
    ADD_TEST(the_sample_with_tries_opens_whole);
    ADD_TEST(the_total_has_the_home_map_and_the_daily_maps);
    ADD_TEST(a_sample_who_was_credited_by_mistake_is_unused_again);
    ADD_TEST(a_handle_is_asked_for_only_by_the_top_ten_or_a_click);
    ADD_TEST(continue_visits_every_map_once_and_then_random_ones);
    ADD_TEST(a_review_goes_back_to_its_card);
    ADD_TEST(the_day_goes_with_a_run_that_is_credited_to_another);
    ADD_TEST(a_challenge_brings_its_ghost_and_lends_its_speed);
    ADD_TEST(two_poor_runs_in_a_row_by_one_player_bring_an_offer);
    ADD_TEST(continue_leads_into_the_chapters_and_keeps_its_place);
    ADD_TEST(a_result_tells_what_it_did_for_the_streak);
    ADD_TEST(only_a_sections_last_map_ends_it);
    return g_test_run();
}
