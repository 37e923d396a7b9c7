/* Speed-Sketch's states, on a real data folder and without a display. */
#include "tests/harness/support.h"

#include "model/players/profiles.h"
#include "model/sketch/verdict.h"
#include "model/store/preferences.h"

static gint64 new_year(void)
{
    return 1798761600 * G_TIME_SPAN_SECOND;
}

typedef struct {
    RtStore *store;
    RtSketchGame *game;
} Rig;

static void close_rig(Rig *rig)
{
    g_object_unref(rig->game);
    rt_store_free(rig->store);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rig, close_rig)

/* At Step speed, so that each command is a move. */
static Rig open_rig(const char *trace)
{
    if (trace)
        put("trace.txt", trace);
    Rig rig = {rt_store_new(scratch()), NULL};
    rt_preferences_set(rt_store_preferences_file(rig.store), "speed", "step");
    g_autoptr(RtCurrentPlayer) current = rt_current_player_new(rig.store);
    rig.game = rt_sketch_game_new(current, still_clock, new_year);
    rt_sketch_game_begin(rig.game);
    return rig;
}

/* Capitals are moves; the rest are in the order of RtSketchCommand. */
static void send(const Rig *rig, const char *script)
{
    static const char letters[] = "URDL_htrnqpaks<c.,;-+ve";
    for (const char *at = script; *at; at++) {
        if (*at == 'p' && rt_sketch_game_get_state(rig->game) != RT_SKETCH_SPLASH)
            WAIT_FOR(rt_sketch_game_allows(rig->game, RT_COMMAND_PAR_ROUTE));
        rt_sketch_game_apply(rig->game, (RtSketchCommand)(strchr(letters, *at) - letters));
    }
}

static void play_file(const Rig *rig, const char *path)
{
    g_autoptr(RtMapEntry) entry = rt_map_entry_new_for_path(scratch(), path);
    rt_sketch_game_play(rig->game, entry);
}

static const RtRun *run_of(const Rig *rig)
{
    return rt_driver_get_run(rt_sketch_game_get_driver(rig->game));
}

static RtMarkers markers_of(const Rig *rig)
{
    return rt_driver_get_markers(rt_sketch_game_get_driver(rig->game));
}

static const char *map_name(const Rig *rig)
{
    return rt_open_map_get_entry(rt_sketch_game_get_map(rig->game))->name;
}

static void current(const Rig *rig, const char *name)
{
    rt_current_player_choose(rt_sketch_game_get_current_player(rig->game), name);
}

static const RtResult *result_of(const Rig *rig)
{
    return rt_sketch_game_get_result(rig->game);
}

static void replace_trace(const Rig *rig, const char *picture)
{
    put("trace.txt", picture);
    rt_synced_file_retry(rt_store_trace_file(rig->store));
    drain(rig->store);
}

#define ASSERT_STATE(rig, state) g_assert_cmpint(rt_sketch_game_get_state((rig).game), ==, state)

static void every_command_in_every_state(void)
{
    /* S, R, A, C and P stand for the states, in their order. */
    static const char commands[] = "R_htrnqpaks<c.,;-+";
    static const struct {
        const char *way_there;
        const char *after_each;
    } states[] = {
        {"", "SSSRSSSSSSSSSSSSSS"},     {"t", "RRRRRRSPRRRRRRRRRR"},   {"tR", "CRRRRRCPRRRRRRRRRR"},
        {"tRRe", "AAARRRSPCCCARAAAAA"}, {"tRR", "CCCRRRSPCCCCRCCCCC"}, {"tp", "PPPRRRSPPPPPPPPPPP"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(states); i++) {
        char reached[sizeof commands] = {0};
        for (gsize c = 0; commands[c]; c++) {
            put("records.ini", "[Roll & Trace]\nversion=2\n");
            g_auto(Rig) rig = open_rig("###\n");
            send(&rig, states[i].way_there);
            send(&rig, (char[]){commands[c], '\0'});
            reached[c] = "SRACP"[rt_sketch_game_get_state(rig.game)];
        }
        g_assert_cmpstr(reached, ==, states[i].after_each);
    }
}

static void a_handle_is_accepted_refused_kept_or_settled(void)
{
    static const struct {
        const char *player, *typed, *command, *listed;
        int refusals;
    } cases[] = {{"Peter", "AB", "a", "PET", 1},  {"Emma", "ABC", "k", "EMM", 0},
                 {"Noah", "AB", "s", "NOA", 0},   {"Aiko", "ABC", "a", "ABC", 0},
                 {"Lena", "DEF", "s", "DEF", 0},  {"Omar", "GHI", "r", "GHI", 0},
                 {"Sofia", "JKL", "q", "JKL", 0}, {"Kwame", "X", "n", "KWA", 0},
                 {"Ines", "ABC", "a", "INE", 1}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Rig) rig = open_rig("###\n");
        int refusals = 0;
        g_signal_connect_swapped(rig.game, "handle-refused", G_CALLBACK(count_up), &refusals);
        current(&rig, cases[i].player);
        send(&rig, "tRRe");
        ASSERT_STATE(rig, RT_SKETCH_ASKING);
        g_autoptr(RtOpenMap) map = rt_sketch_game_ref_shown_map(rig.game);
        rt_sketch_game_type_handle(rig.game, cases[i].typed);
        send(&rig, cases[i].command);
        g_autoptr(GArray) ranking = rt_open_map_new_ranking(map, RT_SPEED_STEP);
        const RtRecord *record = rt_ranking_best(ranking, cases[i].player)->record;
        g_assert_cmpstr(record->handle, ==, cases[i].listed);
        g_assert_cmpstr(rt_profiles_get(rig.store, cases[i].player)->handle, ==, cases[i].listed);
        g_assert_cmpint(record->date, ==, 1798761600);
        g_assert_cmpint(refusals, ==, cases[i].refusals);
    }
}

static void only_a_run_finished_without_help_is_listed(void)
{
    g_auto(Rig) rig = open_rig("###\n");
    send(&rig, "th");
    WAIT_FOR(markers_of(&rig).hint);
    static const char *const unlisted[] = {"RR", "rU<RR", "rRq"};
    for (gsize i = 0; i < G_N_ELEMENTS(unlisted); i++) {
        send(&rig, unlisted[i]);
        ASSERT_STATE(rig, RT_SKETCH_CARD);
        g_assert_true(!result_of(&rig)->new_best &&
                      rt_verdict_on(result_of(&rig)).awards.stars == 0);
    }
    assert_list(rig.store, RT_SPEED_STEP, "");
    send(&rig, "rRR");
    g_assert_true(result_of(&rig)->new_best);
    ASSERT_STATE(rig, RT_SKETCH_CARD);
}

static void keys_are_guarded_after_the_screen_changes_under_them(void)
{
    g_auto(Rig) rig = open_rig("###\n");
    static const char *const changes[] = {"tRR", "ea", "q"};
    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_assert_false(rt_sketch_game_ignores_key(rig.game));
        send(&rig, changes[i]);
        g_assert_true(rt_sketch_game_ignores_key(rig.game));
        let_pass(400);
    }
}

static void the_ghost_is_your_best_the_record_or_par(void)
{
    g_auto(Rig) rig = open_rig("###\n");
    send(&rig, "tLqr");
    g_assert_false(markers_of(&rig).has_ghost);
    send(&rig, "DURRr");
    current(&rig, "Emma");
    g_assert_false(markers_of(&rig).has_ghost);
    send(&rig, "UUDDRRr");
    WAIT_FOR(rt_sketch_game_allows(rig.game, RT_COMMAND_PAR_ROUTE));

    static const struct {
        const char *saved;
        RtGhostChoice choice;
        gboolean shows;
    } choices[] = {{"false", RT_GHOST_NONE, FALSE},
                   {"record", RT_GHOST_RECORD, TRUE},
                   {"par", RT_GHOST_PAR, TRUE},
                   {"true", RT_GHOST_BEST, TRUE}};
    static const char *const routes[] = {NULL, "DURR", "RR", "UUDDRR"};
    for (gsize i = 0; i < G_N_ELEMENTS(choices); i++) {
        rt_sketch_game_set_ghost(rig.game, choices[i].choice);
        g_auto(RtTrack) track = rt_ghost_choice_find(
            choices[i].choice, rt_sketch_game_get_map(rig.game), RT_SPEED_STEP, "Emma");
        g_assert_cmpstr(track.route, ==, routes[i]);
        g_assert_cmpint(markers_of(&rig).has_ghost, ==, choices[i].shows);
        g_assert_true(
            rt_preferences_is(rt_store_preferences_file(rig.store), "ghost", choices[i].saved));
    }
    rt_sketch_game_set_speed(rig.game, RT_SPEED_FAST);
    g_assert_true(run_of(&rig)->moves->len == 0 && !markers_of(&rig).has_ghost);
}

static void next_map_passes_over_what_cannot_be_played_and_ends_at_random(void)
{
    g_mkdir_with_parents(in_scratch("maps"), 0700);
    put("maps/10.txt", "##\n");
    put("maps/2.txt", "###\n");
    put("maps/3.txt", "#\n");
    put("maps/4.txt", "no map\n");
    g_auto(Rig) rig = open_rig("###\n");
    send(&rig, "tn");
    g_assert_cmpstr(map_name(&rig), ==, "bundled:steps");
    play_file(&rig, in_scratch("maps/../maps/2.txt"));
    g_assert_cmpstr(map_name(&rig), ==, "maps/2.txt");
    send(&rig, "n");
    WAIT_FOR(!g_str_equal(map_name(&rig), "maps/2.txt"));
    g_assert_cmpstr(map_name(&rig), ==, "maps/10.txt");
    send(&rig, "n");
    g_assert_true(g_str_has_prefix(map_name(&rig), "random:easy:"));
}

static void a_refused_map_leaves_the_run_alone(void)
{
    put("dot.txt", "#\n");
    g_auto(Rig) rig = open_rig("####\n");
    int refusals = 0;
    g_signal_connect_swapped(rig.game, "refused", G_CALLBACK(count_up), &refusals);
    send(&rig, "tR");
    play_file(&rig, in_scratch("dot.txt"));
    play_file(&rig, in_scratch("none.txt"));
    g_assert_true(refusals == 2 && run_of(&rig)->moves->len == 1);
}

static void a_new_trace_replaces_only_the_splash_or_itself_unstarted(void)
{
    static const struct {
        const char *script;
        guint cells;
    } cases[] = {{"", 5}, {"t", 5}, {"tR", 3}, {"tRR", 3}, {"tRRk", 3}, {"tp", 3}, {"tn", 19}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Rig) rig = open_rig("###\n");
        send(&rig, cases[i].script);
        replace_trace(&rig, "#####\n");
        g_assert_cmpuint(run_of(&rig)->pattern->count, ==, cases[i].cells);
    }
}

static void the_top_ten_is_that_of_the_map_on_screen(void)
{
    g_auto(Rig) rig = open_rig("###\n");
    send(&rig, "tR");
    replace_trace(&rig, "#####\n");
    send(&rig, "R");
    g_assert_true(result_of(&rig)->new_best);
    g_autoptr(RtOpenMap) played = rt_sketch_game_ref_shown_map(rig.game);
    g_autoptr(GArray) top = rt_open_map_new_ranking(played, RT_SPEED_STEP);
    g_assert_cmpuint(top->len, ==, 1);

    rt_sketch_game_replay(rig.game, played, RT_SPEED_STEP, &g_array_index(top, RtRankedRecord, 0));
    let_pass(2000);
    ASSERT_STATE(rig, RT_SKETCH_REPLAY);
    g_assert_true(rt_run_finished(run_of(&rig)));
    g_assert_cmpstr(rt_sketch_game_get_replayed_name(rig.game), ==, "Peter");

    send(&rig, "q");
    g_autoptr(RtOpenMap) next = rt_sketch_game_ref_shown_map(rig.game);
    g_autoptr(GArray) none = rt_open_map_new_ranking(next, RT_SPEED_STEP);
    g_assert_cmpuint(none->len, ==, 0);
}

static void the_card_and_the_gallery_agree_on_par_and_stars(void)
{
    g_auto(Rig) rig = open_rig("###\n");
    send(&rig, "tRLRR");
    WAIT_FOR(rt_open_map_get_par(result_of(&rig)->map).kind == RT_PAR_PROVEN);
    g_autoptr(RtMapEntry) entry = rt_map_entry_new_trace();
    g_autoptr(RtOpenMap) tile = rt_open_map_new(rig.store, entry, NULL, NULL);
    g_assert_cmpint(rt_open_map_get_par(tile).kind, ==, RT_PAR_PENDING);
    rt_open_map_solve(tile);
    WAIT_FOR(rt_open_map_get_route(tile));
    const RtVerdict verdict = rt_verdict_on(result_of(&rig));
    g_assert_true(verdict.over_par == 2 && rt_open_map_get_par(tile).moves == 2);
    g_assert_true(verdict.awards.stars == 2 && rt_open_map_get_awards(tile, "Peter").stars == 2 &&
                  rt_open_map_get_awards(tile, "Emma").stars == 0);
}

static void the_card_says_what_comes_next(void)
{
    static const struct {
        const char *map;
        const char *script;
        RtSpeed speed;
        RtGoal goal;
    } cases[] = {
        {"###", "U<RR", RT_SPEED_STEP, RT_GOAL_NO_HELP},
        {"###", "R", RT_SPEED_STEP, RT_GOAL_FINISH},
        {"###", "UDRR", RT_SPEED_STEP, RT_GOAL_STAY_ON},
        {"#.#", "RR", RT_SPEED_STEP, RT_GOAL_IN_PIECES},
        {"###", "RLRR", RT_SPEED_STEP, RT_GOAL_FEWER_MOVES},
        {"###", "RR", RT_SPEED_STEP, RT_GOAL_TIMED_SPEED},
        {"###", "R_R+120", RT_SPEED_FAST, RT_GOAL_NON_STOP},
        {"###", "R+120", RT_SPEED_FAST, RT_GOAL_NONE},
        {"###", "UDRR", RT_SPEED_STEP, RT_GOAL_NONE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Rig) rig = open_rig(cases[i].map);
        rt_sketch_game_set_speed(rig.game, cases[i].speed);
        send(&rig, "t");
        WAIT_FOR(rt_open_map_get_par(rt_sketch_game_get_map(rig.game)).kind != RT_PAR_PENDING);
        g_assert_cmpint(rt_sketch_game_allows(rig.game, RT_COMMAND_TAKE_BACK), ==,
                        cases[i].speed == RT_SPEED_STEP);
        drive(rt_sketch_game_get_driver(rig.game), cases[i].script);
        send(&rig, result_of(&rig) ? "" : "q");
        g_assert_cmpint(rt_verdict_on(result_of(&rig)).goal, ==, cases[i].goal);
    }
}

static void the_question_goes_with_the_credit(void)
{
    g_auto(Rig) rig = open_rig("###\n");
    rt_sketch_game_set_speed(rig.game, RT_SPEED_FAST);
    send(&rig, "t");
    drive_steadily(rt_sketch_game_get_driver(rig.game), RT_SPEED_FAST, "RR");
    rt_sketch_game_type_handle(rig.game, "ZZZ");
    rt_sketch_game_credit(rig.game, "Emma");
    ASSERT_STATE(rig, RT_SKETCH_ASKING);
    send(&rig, "a");
    assert_list(rig.store, RT_SPEED_FAST, "Emma EMM 2000 2 120;");
    g_assert_null(rt_profiles_get(rig.store, "Peter")->handle);
    g_assert_cmpstr(rt_current_player_get_name(rt_sketch_game_get_current_player(rig.game)), ==,
                    "Emma");

    /* Choosing the next player leaves the card as it is. */
    current(&rig, "Noah");
    g_assert_cmpstr(result_of(&rig)->record->player, ==, "Emma");
    rt_current_player_rename(rt_sketch_game_get_current_player(rig.game), "Emma", "Eva",
                             RT_FORMER_REFUSE, NULL);
    rt_sketch_game_credit(rig.game, "Noah");
    assert_list(rig.store, RT_SPEED_FAST, "Noah NOA 2000 2 120;");
}

static void each_player_continues_with_their_own_map(void)
{
    g_auto(Rig) rig = open_rig("###\n");
    send(&rig, "tnRqq");
    current(&rig, "Emma");
    g_assert_false(rt_sketch_game_allows(rig.game, RT_COMMAND_CONTINUE));
    send(&rig, "tnnRqq");
    current(&rig, "Peter");
    send(&rig, "c");
    g_assert_cmpstr(map_name(&rig), ==, "bundled:steps");
}

static void a_run_without_a_stop_replaces_its_equal_with_one(void)
{
    g_auto(Rig) rig = open_rig("###\n");
    rt_sketch_game_set_speed(rig.game, RT_SPEED_FAST);
    static const char *const scripts[] = {"+120R_R+120", "+120R+120", "+120R+120"};
    for (gsize i = 0; i < G_N_ELEMENTS(scripts); i++) {
        send(&rig, "t");
        drive(rt_sketch_game_get_driver(rig.game), scripts[i]);
        g_assert_cmpint(result_of(&rig)->new_best, ==, i < 2);
    }
    assert_list(rig.store, RT_SPEED_FAST, "Peter PET 2000 2 120;");
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(every_command_in_every_state);
    ADD_TEST(a_handle_is_accepted_refused_kept_or_settled);
    ADD_TEST(only_a_run_finished_without_help_is_listed);
    ADD_TEST(keys_are_guarded_after_the_screen_changes_under_them);
    ADD_TEST(the_ghost_is_your_best_the_record_or_par);
    ADD_TEST(next_map_passes_over_what_cannot_be_played_and_ends_at_random);
    ADD_TEST(a_refused_map_leaves_the_run_alone);
    ADD_TEST(a_new_trace_replaces_only_the_splash_or_itself_unstarted);
    ADD_TEST(the_top_ten_is_that_of_the_map_on_screen);
    ADD_TEST(the_card_and_the_gallery_agree_on_par_and_stars);
    ADD_TEST(the_card_says_what_comes_next);
    ADD_TEST(the_question_goes_with_the_credit);
    ADD_TEST(each_player_continues_with_their_own_map);
    ADD_TEST(a_run_without_a_stop_replaces_its_equal_with_one);
    return g_test_run();
}
