/* The score, the board, the stepper and the top tens. */
#include "tests/harness/support.h"

#include "model/run/key-guard.h"
#include "model/run/ranking.h"
#include "model/run/stepper.h"

#include <math.h>

#define MS G_TIME_SPAN_MILLISECOND

static void scores_round_away_from_zero(void)
{
    static const struct {
        guint cells, traced, missed;
        const char *score;
    } cases[] = {
        {32, 32, 0, "200.0"}, {32, 32, 4, "187.5"},     {32, 1, 0, "103.1"},
        {16, 1, 0, "106.3"},  {16, 1, 18, "-6.3"},      {400, 1, 402, "-0.3"},
        {2, 1, 3, "0.0"},     {9000, 8999, 0, "199.9"}, {9000, 9000, 1, "199.9"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *score =
            rt_score_print(rt_score_tenths(cases[i].cells, cases[i].traced, cases[i].missed));
        g_assert_cmpstr(score, ==, cases[i].score);
    }
}

static void random_runs_keep_to_formula_and_board(void)
{
    g_autoptr(GRand) randomness = g_rand_new_with_seed(2);
    for (int round = 0; round < 500; round++) {
        g_autoptr(RtPattern) pattern =
            random_blob(randomness, 6, (guint)g_rand_int_range(randomness, 2, 20));
        g_autoptr(RtRun) run = rt_run_new(pattern);
        const RtRect box = pattern->grid->rect;
        gboolean seen[14][14] = {{FALSE}};
        RtCell at = pattern->start;
        double t = pattern->count;
        double h = 1;
        double m = 0;
        guint moves = 0;
        seen[at.x + 4][at.y + 4] = TRUE;
        for (int i = 0; i < 300 && h < t; i++) {
            const RtMove move = (RtMove)g_rand_int_range(randomness, 0, RT_MOVE_NONE);
            const RtCell to = rt_cell_step(at, move);
            const gboolean inside = to.x >= box.x - 4 && to.y >= box.y - 4 &&
                                    to.x < box.x + box.width + 4 && to.y < box.y + box.height + 4;
            g_assert_cmpint(rt_run_move(run, move), ==, inside);
            if (!inside)
                continue;
            at = to;
            moves++;
            if (!seen[at.x + 4][at.y + 4])
                *(rt_pattern_has(pattern, at) ? &h : &m) += 1;
            seen[at.x + 4][at.y + 4] = TRUE;
            g_assert_true(rt_cell_equal(run->cursor, at) && run->moves->len == moves);
            g_assert_cmpint(rt_run_tenths(run), ==, lround((t + h - m) * 1000 / t));
            g_assert_cmpint(rt_run_finished(run), ==, h == t);
        }
    }
}

static void stars_and_the_end_of_a_run(void)
{
    static const struct {
        const char *moves;
        guint stars, counted;
    } cases[] = {{"R", 0, 1}, {"UDRR", 1, 4}, {"RLRR", 2, 4}, {"r rUUU\n", 3, 2}};
    g_autoptr(RtPattern) pattern = pattern_from("###");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RtRun) run = rt_run_new(pattern);
        g_assert_true(rt_run_play(run, cases[i].moves, NULL));
        const RtFigures figures =
            rt_track_measure(&(RtTrack){run->moves->str, NULL}, pattern, RT_SPEED_FAST);
        g_assert_cmpuint(rt_figures_stars(&figures, 2), ==, cases[i].stars);
        g_assert_cmpuint(run->moves->len, ==, cases[i].counted);
    }
    g_autoptr(RtPattern) dot = pattern_from("#");
    g_assert_false(rt_run_check_playable(dot, NULL));
}

static gint64 now;

static gint64 test_clock(void)
{
    return now;
}

/* Down is barred. */
static gboolean log_step(RtMove move, gpointer log)
{
    if (move != RT_MOVE_DOWN)
        g_string_append_printf(log, "%c%d ", rt_move_letter(move), (int)(now / MS));
    return move != RT_MOVE_DOWN;
}

/* A script's words are a move, "_" for Space, "+N" to let N ms pass, and "!N" to stall for N. */
static void assert_steps(RtSpeed speed, const char *script, const char *steps)
{
    g_autoptr(GString) log = g_string_new(NULL);
    now = 0;
    RtStepper *stepper = rt_stepper_new(test_clock, log_step, NULL, log);
    rt_stepper_set_period(stepper, rt_speed_period(speed));
    g_auto(GStrv) words = g_strsplit(script, " ", -1);
    for (char **word = words; *word; word++) {
        const gint64 until = now + g_ascii_strtoll(*word + 1, NULL, 10) * MS;
        if (**word == '_')
            rt_stepper_stop(stepper);
        else if (g_ascii_isalpha(**word))
            rt_stepper_steer(stepper, rt_move_from_letter(**word));
        while (now < until) {
            now = **word == '!' ? until : now + MS;
            while (g_main_context_iteration(NULL, FALSE)) {
            }
        }
    }
    g_assert_cmpstr(g_strchomp(log->str), ==, steps);
    rt_stepper_free(stepper);
}

static void the_cursor_keeps_its_beat(void)
{
    assert_steps(RT_SPEED_CLASSIC, "R +650 _ +900", "R0 R200 R400 R600");
    assert_steps(RT_SPEED_FAST, "R +250", "R0 R120 R240");
    assert_steps(RT_SPEED_RELAXED, "R +700", "R0 R350 R700");
    assert_steps(RT_SPEED_STEP, "R R U +900", "R0 R0 U0");
}

static void no_pressing_goes_faster(void)
{
    assert_steps(RT_SPEED_CLASSIC, "R +50 _ R +20 _ U +200 _ +300 L", "R0 U200 L570");
    assert_steps(RT_SPEED_CLASSIC, "R +10 R R R +200", "R0 R200");
}

static void turns_wait_their_turn(void)
{
    assert_steps(RT_SPEED_CLASSIC, "R U L +600", "R0 U200 L400 L600");
    assert_steps(RT_SPEED_CLASSIC, "R R U +200", "R0 U200");
    assert_steps(RT_SPEED_CLASSIC, "R L R U L +800", "R0 L200 R400 U600 U800");
    assert_steps(RT_SPEED_CLASSIC, "R U L _ +500 R +200", "R0 R500 R700");
}

static void lateness_neither_adds_up_nor_bursts(void)
{
    assert_steps(RT_SPEED_CLASSIC, "R !230 +400", "R0 R230 R400 R600");
    assert_steps(RT_SPEED_CLASSIC, "R !990 +400", "R0 R990 R1190 R1390");
}

static void an_edge_stops_the_cursor(void)
{
    assert_steps(RT_SPEED_CLASSIC, "R D +900", "R0");
    assert_steps(RT_SPEED_CLASSIC, "D R", "R0");
    assert_steps(RT_SPEED_CLASSIC, "R D L +200", "R0 L200");
}

static void a_key_guard_ends_in_quiet_or_a_second(void)
{
    RtKeyGuard guard = {0};
    g_assert_false(rt_key_guard_ignores(&guard, 0));
    rt_key_guard_begin(&guard, 0);
    g_assert_true(rt_key_guard_ignores(&guard, 399 * MS) &&
                  rt_key_guard_ignores(&guard, 798 * MS) && rt_key_guard_ignores(&guard, 999 * MS));
    g_assert_false(rt_key_guard_ignores(&guard, 1000 * MS));
    rt_key_guard_begin(&guard, 0);
    g_assert_false(rt_key_guard_ignores(&guard, 400 * MS));
}

static void only_a_higher_score_displaces(void)
{
    RtScores scores = {0};
    for (int i = 0; i < RT_TOP_TEN; i++)
        rt_scores_enter(&scores, i ? "OLD" : "ONE", 1500);
    rt_scores_enter(&scores, "EQL", 1500);
    g_assert_cmpstr(scores.rows[9].handle, ==, "OLD");
    rt_scores_enter(&scores, "NEW", 1501);
    rt_scores_remove(&scores, rt_scores_find(&scores, "OLD", 1500));
    rt_scores_enter(&scores, "END", 1500);
    g_assert_cmpuint(scores.count, ==, RT_TOP_TEN);
    g_assert_cmpstr(scores.rows[0].handle, ==, "NEW");
    g_assert_cmpstr(scores.rows[1].handle, ==, "ONE");
    g_assert_cmpstr(scores.rows[9].handle, ==, "END");
    g_assert_cmpuint(rt_scores_rank(&scores, 9), ==, 2);

    g_autofree char *handle = rt_handle_filter("ä-1 b");
    g_assert_cmpstr(handle, ==, "Ä1B");
    g_assert_true(rt_handle_complete(handle) && !rt_handle_complete("AB") &&
                  !rt_handle_complete("???"));
}

static void records_rank_by_score_then_moves_then_time(void)
{
    static const struct {
        const char *route;
        int stop; /* or -1 for none, and -2 for no time at all */
    } runs[] = {{"RLRR", -1}, {"R", -1}, {"RR", -2}, {"RLRR", -1}, {"RR", 4000}, {"RR", -1}};
    g_autoptr(RtPattern) pattern = pattern_from("###");
    g_autofree char *identity = rt_pattern_identity(pattern);
    g_autoptr(RtRecords) records = rt_records_new();
    for (int i = 0; i < (int)G_N_ELEMENTS(runs); i++) {
        g_auto(RtTrack) track = rt_track_new_non_stop(
            runs[i].route, runs[i].stop == -2 ? RT_SPEED_STEP : RT_SPEED_FAST);
        if (runs[i].stop > 0)
            g_array_append_vals(track.stops, &(RtStop){1, (guint)runs[i].stop}, 1);
        rt_records_add(
            records, identity, RT_SPEED_FAST,
            &(RtRecord){(char[]){(char)('a' + i), '\0'}, (char *)"ABC", i, track, 2000, 0});
    }
    g_autoptr(GArray) ranking = rt_ranking_new(records, pattern, RT_SPEED_FAST);
    for (guint i = 0; i < G_N_ELEMENTS(runs); i++) {
        g_assert_cmpint(g_array_index(ranking, RtRankedRecord, i).record->date, ==,
                        "542031"[i] - '0');
        g_assert_cmpint((int)g_array_index(ranking, RtRankedRecord, i).rank, ==, "123446"[i] - '0');
    }
    g_assert_cmpuint(rt_records_get(records, identity, RT_SPEED_CLASSIC)->len, ==, 0);
    for (guint i = 0; i < G_N_ELEMENTS(runs); i++) {
        const RtAwards awards =
            rt_ranking_awards(ranking, (char[]){(char)('a' + i), '\0'}, 2, (RtAwards){0});
        g_assert_true((int)awards.stars == "203233"[i] - '0' && awards.non_stop == (i == 5));
    }
}

static void a_map_is_its_shape_and_start(void)
{
    static const char *const pictures[] = {"S#/#.", "..../..S#/..#.", "#S/#.", "S#/.#"};
    for (gsize i = 0; i < G_N_ELEMENTS(pictures); i++) {
        g_autoptr(RtPattern) pattern = pattern_from(pictures[i]);
        g_autofree char *identity = rt_pattern_identity(pattern);
        /* Users' records are filed under this, so it can never change. */
        g_assert_cmpint(g_str_equal(identity, "9abaf344b434d7db69215f0d6c766460"), ==, i < 2);
    }
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(scores_round_away_from_zero);
    ADD_TEST(random_runs_keep_to_formula_and_board);
    ADD_TEST(stars_and_the_end_of_a_run);
    ADD_TEST(the_cursor_keeps_its_beat);
    ADD_TEST(no_pressing_goes_faster);
    ADD_TEST(turns_wait_their_turn);
    ADD_TEST(lateness_neither_adds_up_nor_bursts);
    ADD_TEST(an_edge_stops_the_cursor);
    ADD_TEST(a_key_guard_ends_in_quiet_or_a_second);
    ADD_TEST(only_a_higher_score_displaces);
    ADD_TEST(records_rank_by_score_then_moves_then_time);
    ADD_TEST(a_map_is_its_shape_and_start);
    return g_test_run();
}
