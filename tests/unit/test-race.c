/* A race for two, or against the computer, on the still clock. */
#include "tests/harness/support.h"

#include "model/sketch/race.h"

typedef struct {
    RtStore *store;
    RtSketchGame *game;
    RtRace *race;
} Rig;

static Rig open_on(const char *picture)
{
    put("trace.txt", picture);
    Rig rig = {.store = rt_store_new(scratch())};
    g_autoptr(RtCurrentPlayer) current = rt_current_player_new(rig.store);
    rig.game = rt_sketch_game_new(current, still_clock, g_get_real_time);
    rig.race = rt_race_new(rig.game, still_clock, g_get_real_time, 1);
    rt_sketch_game_begin(rig.game);
    rt_race_open(rig.race);
    return rig;
}

/* Emma is on the left, and Peter on the right. A clean run takes 0.8 s. */
static Rig open_rig(void)
{
    const Rig rig = open_on("######\n");
    rt_race_choose(rig.race, RT_SIDE_LEFT, "Emma");
    return rig;
}

static void close_rig(Rig *rig)
{
    g_object_unref(rig->race);
    g_object_unref(rig->game);
    rt_store_free(rig->store);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rig, close_rig)

/* Small letters and "," are the left racer's keys, capitals and "_" the right's. */
static void run(const Rig *rig, const char *script)
{
    for (const char *at = script; *at; at++) {
        if (*at == '+')
            let_pass((int)g_ascii_strtoll(at + 1, NULL, 10));
        else if (*at == ',' || *at == '_')
            rt_race_stop(rig->race, *at == ',' ? RT_SIDE_LEFT : RT_SIDE_RIGHT);
        else if (g_ascii_isalpha(*at))
            rt_race_steer(rig->race, g_ascii_islower(*at) ? RT_SIDE_LEFT : RT_SIDE_RIGHT,
                          rt_move_from_letter(*at), NULL);
    }
}

static void race(const Rig *rig, const char *script)
{
    rt_race_start(rig->race);
    run(rig, "+3000");
    run(rig, script);
}

static const RtRacer *racer(const Rig *rig, RtSide side)
{
    return rt_race_get_racer(rig->race, side);
}

static const char *moves_of(const Rig *rig, RtSide side)
{
    return rt_driver_get_run(racer(rig, side)->driver)->moves->str;
}

#define ASSERT_STATE(rig, state) g_assert_cmpint(rt_race_get_state((rig).race), ==, state)

static void nobody_moves_before_the_count_is_out(void)
{
    g_auto(Rig) rig = open_rig();
    run(&rig, "R +500");
    rt_race_start(rig.race);
    for (int count = 3; count > 0; count--) {
        g_assert_cmpint(rt_race_get_count(rig.race), ==, count);
        run(&rig, "u r D _ +999");
        g_assert_true(!*moves_of(&rig, RT_SIDE_LEFT) && !*moves_of(&rig, RT_SIDE_RIGHT));
        run(&rig, "+1");
    }
    ASSERT_STATE(rig, RT_RACE_RUNNING);
    g_assert_true(g_str_equal(moves_of(&rig, RT_SIDE_LEFT), "R") &&
                  !*moves_of(&rig, RT_SIDE_RIGHT));
}

static void neither_racers_keys_touch_the_other(void)
{
    g_auto(Rig) rig = open_rig();
    race(&rig, "r U +50 _ D L +300 _ _ U R +450");
    g_assert_cmpstr(moves_of(&rig, RT_SIDE_LEFT), ==, "RRRRR");
    g_assert_true(racer(&rig, RT_SIDE_LEFT)->result->figures.steady);
    race(&rig, "R u +50 , d l +300 , , u r +450");
    g_assert_cmpstr(moves_of(&rig, RT_SIDE_RIGHT), ==, "RRRRR");
    g_assert_true(racer(&rig, RT_SIDE_RIGHT)->result->figures.steady);
}

static void the_first_wins_unless_misses_undo_the_lead(void)
{
    static const struct {
        const char *script; /* up to a millisecond before it is decided */
        RtSide winner;
    } cases[] = {
        {"r +849", RT_SIDE_LEFT},
        {"r +100 R +749", RT_SIDE_LEFT},
        {"r +20 R +799", RT_N_SIDES},
        /* Emma is through at 1.2 s, which with her miss makes 2.2. */
        {"u d r +1300 R +799", RT_SIDE_RIGHT},
        {"u d r +1400 R +799", RT_N_SIDES},
        {"u d r +1500 R +749", RT_SIDE_LEFT},
        {"u d r +1300 R U +199", RT_SIDE_LEFT},
    };
    g_auto(Rig) rig = open_rig();
    guint wins[RT_N_SIDES + 1] = {0};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i].script);
        race(&rig, cases[i].script);
        ASSERT_STATE(rig, RT_RACE_RUNNING);
        run(&rig, "+1");
        ASSERT_STATE(rig, RT_RACE_DECIDED);
        g_assert_cmpint(rt_race_get_winner(rig.race), ==, cases[i].winner);
        wins[cases[i].winner]++;
    }
    rt_race_next_map(rig.race);
    ASSERT_STATE(rig, RT_RACE_COUNTING);
    g_assert_cmpuint(rt_driver_get_run(racer(&rig, RT_SIDE_LEFT)->driver)->pattern->count, ==, 19);
    g_assert_true(racer(&rig, RT_SIDE_LEFT)->wins == wins[RT_SIDE_LEFT] &&
                  racer(&rig, RT_SIDE_RIGHT)->wins == wins[RT_SIDE_RIGHT]);
}

static void each_run_is_its_players_own_the_losers_too(void)
{
    g_auto(Rig) rig = open_rig();
    race(&rig, "r +200 R _ +2000 R +600");
    g_assert_cmpint(rt_race_get_time(rig.race, RT_SIDE_RIGHT), ==, 2800 * G_TIME_SPAN_MILLISECOND);
    assert_list(rig.store, RT_SPEED_CLASSIC, "Emma EMM 2000 5 800;Peter PET 2000 5 2600;");
    race(&rig, "r ,");
    rt_race_end(rig.race);
    ASSERT_STATE(rig, RT_RACE_READY);
    g_assert_true(rt_race_was_called_off(rig.race));
    rt_race_end(rig.race);
    rt_race_open(rig.race);
    g_assert_false(rt_race_was_called_off(rig.race));
    g_assert_null(rt_store_flush(rig.store));
    assert_file("score.txt", "EMM 200.0\nPET 200.0\n");
    g_assert_cmpuint(racer(&rig, RT_SIDE_LEFT)->wins, ==, 1);
}

static void racers_are_chosen_swapped_renamed_and_remembered(void)
{
    g_auto(Rig) rig = open_rig();
    RtCurrentPlayer *current = rt_sketch_game_get_current_player(rig.game);
    race(&rig, "r +900");
    rt_race_choose(rig.race, RT_SIDE_RIGHT, "Emma");
    g_assert_true(g_str_equal(racer(&rig, RT_SIDE_LEFT)->name, "Peter") &&
                  racer(&rig, RT_SIDE_LEFT)->wins == 0);
    rt_race_choose(rig.race, RT_SIDE_LEFT, "Noah");
    rt_current_player_rename(current, "Emma", "Eva", RT_FORMER_REFUSE, NULL);
    g_assert_cmpstr(racer(&rig, RT_SIDE_RIGHT)->name, ==, "Eva");
    rt_race_end(rig.race);
    g_assert_cmpint(rt_sketch_game_get_state(rig.game), ==, RT_SKETCH_SPLASH);

    rt_race_open(rig.race);
    g_assert_true(g_str_equal(racer(&rig, RT_SIDE_LEFT)->name, "Noah") &&
                  g_str_equal(racer(&rig, RT_SIDE_RIGHT)->name, "Peter"));
    g_autoptr(RtUndoList) undo = rt_undo_list_new(current);
    rt_undo_list_do(undo, RT_UNDO_REMOVE, "Noah", NULL);
    ASSERT_STATE(rig, RT_RACE_OFF);
}

static void a_newcomer_races_in_place_of_the_sample_whose_seat_they_took(void)
{
    g_auto(Rig) rig = open_on("######\n");
    g_assert_true(rt_accounts_add(rig.store, "Ann", NULL));
    ASSERT_STATE(rig, RT_RACE_READY);
    g_assert_cmpstr(racer(&rig, RT_SIDE_RIGHT)->name, ==, "Ann");
}

static void the_first_direction_shows_during_the_countdown(void)
{
    g_auto(Rig) rig = open_on("######\n");
    RtDriver *driver = racer(&rig, RT_SIDE_RIGHT)->driver;
    rt_race_start(rig.race);
    rt_race_steer(rig.race, RT_SIDE_RIGHT, RT_MOVE_RIGHT, NULL);
    g_assert_cmpint(rt_driver_get_markers(driver).turn, ==, RT_MOVE_RIGHT);
    let_pass(3000);
    g_assert_cmpint(rt_driver_get_markers(driver).turn, ==, RT_MOVE_NONE);
    g_assert_cmpstr(rt_driver_get_run(driver)->moves->str, ==, "R");
}

static void the_computer_is_the_rival_until_a_player_is_chosen(void)
{
    g_auto(Rig) rig = open_on("######\n");
    g_assert_cmpint(racer(&rig, RT_SIDE_LEFT)->computer, ==, RT_LEVEL_EASY);
    rt_race_choose_computer(rig.race, RT_LEVEL_HARD);
    rt_race_close(rig.race);
    rt_race_open(rig.race);
    g_assert_cmpint(racer(&rig, RT_SIDE_LEFT)->computer, ==, RT_LEVEL_HARD);
    rt_race_choose(rig.race, RT_SIDE_LEFT, "Peter");
    g_assert_cmpint(racer(&rig, RT_SIDE_LEFT)->computer, ==, RT_N_LEVELS);
    g_assert_cmpstr(racer(&rig, RT_SIDE_RIGHT)->name, ==, "Emma");
}

static void the_computer_wins_by_itself_and_enters_no_list(void)
{
    put("players.txt", "");
    g_auto(Rig) rig = open_on("######\n");
    g_assert_cmpstr(racer(&rig, RT_SIDE_RIGHT)->name, ==, RT_GUEST);
    race(&rig, "+1000 , +3000");
    g_assert_cmpstr(moves_of(&rig, RT_SIDE_LEFT), ==, "RRRRR");
    g_assert_cmpint(rt_race_get_winner(rig.race), ==, RT_SIDE_LEFT);
    g_assert_null(rt_store_flush(rig.store));
    assert_file("score.txt", NULL);
    assert_file("records.ini", NULL);

    /* Both sides' keys steer the person. */
    run(&rig, "r +900");
    assert_list(rig.store, RT_SPEED_CLASSIC, " GUE 2000 5 800;");
}

static void only_a_clean_run_at_par_beats_the_hard_computer(void)
{
    static const struct {
        const char *script;
        RtSide winner;
    } cases[] = {
        {"L +3000 R", RT_SIDE_RIGHT},
        {"R +3000 +200 L", RT_SIDE_LEFT}, /* one move over par */
        {"+3000 +200 L R", RT_SIDE_LEFT}, /* a late start */
        {"L +3000 _ +400 R", RT_SIDE_LEFT},
    };
    g_auto(Rig) rig = open_on("1 0\n0 0\n2 0\n3 0\n");
    WAIT_FOR(rt_open_map_get_route(rt_sketch_game_get_map(rig.game)));
    rt_race_choose_computer(rig.race, RT_LEVEL_HARD);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        rt_race_start(rig.race);
        run(&rig, cases[i].script);
        run(&rig, "+2000");
        g_assert_true(racer(&rig, RT_SIDE_RIGHT)->finished);
        g_assert_cmpint(rt_race_get_winner(rig.race), ==, cases[i].winner);
    }
}

static void a_race_gives_the_run_back(void)
{
    g_auto(Rig) rig = open_rig();
    rt_race_close(rig.race);
    rt_sketch_game_apply(rig.game, RT_COMMAND_TRACE);
    rt_sketch_game_apply(rig.game, RT_COMMAND_RIGHT);
    rt_race_open(rig.race);
    race(&rig, "R +900");
    rt_race_end(rig.race);
    ASSERT_STATE(rig, RT_RACE_OFF);
    g_assert_cmpstr(rt_driver_get_run(rt_sketch_game_get_driver(rig.game))->moves->str, ==, "R");
}

static void the_race_clock_ticks_from_the_start_and_then_rests(void)
{
    g_auto(Rig) rig = open_rig();
    int ticks = 0;
    g_signal_connect_swapped(rig.race, "ticked", G_CALLBACK(count_up), &ticks);
    race(&rig, "+9000");
    g_assert_cmpint(ticks, ==, 50);
    run(&rig, "r , +9000");
    g_assert_cmpint(ticks, ==, 100);
    g_assert_cmpint(rt_race_get_time(rig.race, RT_SIDE_RIGHT), ==, 18 * G_TIME_SPAN_SECOND);
}

static void during_a_race_there_are_penalties_but_no_winner_and_no_new_racer(void)
{
    g_auto(Rig) rig = open_rig();
    race(&rig, "R +900");
    g_assert_cmpint(rt_race_get_winner(rig.race), ==, RT_SIDE_RIGHT);
    race(&rig, "u +200 ,");
    g_assert_cmpint(rt_race_get_winner(rig.race), ==, RT_N_SIDES);
    g_assert_cmpint(rt_race_get_penalty(rig.race, RT_SIDE_LEFT), ==, 2 * G_TIME_SPAN_SECOND);
    g_assert_cmpint(rt_race_get_penalty(rig.race, RT_SIDE_RIGHT), ==, 0);
    rt_race_choose(rig.race, RT_SIDE_LEFT, "Noah");
    ASSERT_STATE(rig, RT_RACE_RUNNING);
    g_assert_cmpstr(racer(&rig, RT_SIDE_LEFT)->name, ==, "Emma");
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(nobody_moves_before_the_count_is_out);
    ADD_TEST(neither_racers_keys_touch_the_other);
    ADD_TEST(the_first_wins_unless_misses_undo_the_lead);
    ADD_TEST(each_run_is_its_players_own_the_losers_too);
    ADD_TEST(racers_are_chosen_swapped_renamed_and_remembered);
    ADD_TEST(a_newcomer_races_in_place_of_the_sample_whose_seat_they_took);
    ADD_TEST(the_first_direction_shows_during_the_countdown);
    ADD_TEST(the_computer_is_the_rival_until_a_player_is_chosen);
    ADD_TEST(the_computer_wins_by_itself_and_enters_no_list);
    ADD_TEST(only_a_clean_run_at_par_beats_the_hard_computer);
    ADD_TEST(a_race_gives_the_run_back);
    ADD_TEST(the_race_clock_ticks_from_the_start_and_then_rests);
    ADD_TEST(during_a_race_there_are_penalties_but_no_winner_and_no_new_racer);
    return g_test_run();
}
