/* The move that lost par, against exhaustive search, and what is said about it. */
#include "tests/harness/support.h"

#include "model/sketch/review.h"

static RtReview *review_of(const RtPattern *pattern, const char *moves)
{
    g_autoptr(RtPar) par = rt_par_solve(pattern, NULL);
    RtReview *review = rt_review_new(pattern, par, moves, NULL);
    g_autoptr(RtRun) run = rt_run_new(pattern);
    g_assert_true(rt_run_play(run, review->route, NULL) && rt_run_finished(run) && !run->missed);
    g_assert_cmpuint(strlen(review->route), ==, strlen(par->route));
    g_assert_cmpint(strncmp(review->route, moves, review->kept), ==, 0);
    return review;
}

static void the_lost_move_is_that_of_an_exhaustive_search(void)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    guint late_losses = 0;
    for (int round = 0; round < 1500; round++) {
        g_autoptr(RtPattern) pattern =
            random_blob(chance, 5, (guint)g_rand_int_range(chance, 4, 13));
        g_autoptr(RtRun) run = rt_run_new(pattern);
        const int par = exhaust(pattern, NULL, pattern->start);
        guint lost = 0;
        /* The walk prefers new cells, so that it often keeps par for a while. */
        while (!rt_run_finished(run) && g_rand_int_range(chance, 0, 400)) {
            const RtMove move = (RtMove)g_rand_int_range(chance, 0, RT_MOVE_NONE);
            const RtCell next = rt_cell_step(run->cursor, move);
            const gboolean on = rt_pattern_has(pattern, next);
            if (g_rand_int_range(chance, 0,
                                 !on                             ? 300
                                 : rt_grid_get(run->marks, next) ? 10
                                                                 : 1) ||
                !rt_run_move(run, move) || lost)
                continue;
            if (!on || (int)run->moves->len + exhaust(pattern, run->marks, run->cursor) > par)
                lost = (guint)run->moves->len;
        }
        g_autoptr(RtReview) review = review_of(pattern, run->moves->str);
        g_assert_cmpuint(review->lost, ==, lost);
        g_assert_true(review->proven);
        late_losses += lost > 3;
    }
    g_assert_cmpuint(late_losses, >, 200);
}

static void each_reason_is_given_where_it_holds(void)
{
    static const struct {
        const char *picture;
        const char *moves;
        guint lost;
        RtReviewReason reason;
    } cases[] = {
        {"####", "RRR", 0, RT_REASON_NONE},
        {"####", "R", 0, RT_REASON_NONE},
        {"####", "RUDRR", 2, RT_REASON_OFF_PATTERN},
        {"##S####", "LRRRRR", 2, RT_REASON_TURNED_BACK},
        {"######/.#....", "RRRRRLLLLD", 2, RT_REASON_DEAD_END_LEFT},
        {"##............/#S############", "R", 1, RT_REASON_DEAD_END_EARLY},
        {"##......####/##.S#####..#/.###....####", "R", 1, RT_REASON_PART_LEFT},
        {"###/#.#/###", "RRLL", 3, RT_REASON_RETRACED},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RtPattern) pattern = pattern_from(cases[i].picture);
        g_autoptr(RtReview) review = review_of(pattern, cases[i].moves);
        g_test_message("%s", cases[i].picture);
        g_assert_cmpuint(review->lost, ==, cases[i].lost);
        g_assert_cmpint(review->reason, ==, cases[i].reason);
    }
}

static void nothing_is_claimed_without_a_proven_par(void)
{
    g_autoptr(RtPattern) pattern = pattern_from("####");
    const RtPar best_known = {.pieces = 1, .route = (char *)"RRR", .proven = FALSE};
    g_autoptr(RtReview) review = rt_review_new(pattern, &best_known, "RLRRR", NULL);
    g_assert_true(review->lost == 2 && !review->proven);
}

static void the_card_leads_to_a_paused_replay_of_the_better_way(void)
{
    put("trace.txt", "######\n.#....\n");
    g_autoptr(RtStore) store = rt_store_new(scratch());
    g_autoptr(RtCurrentPlayer) current = rt_current_player_new(store);
    g_autoptr(RtSketchGame) game = rt_sketch_game_new(current, still_clock, still_clock);
    RtDriver *driver = rt_sketch_game_get_driver(game);
    rt_sketch_game_apply(game, RT_COMMAND_TRACE);
    WAIT_FOR(rt_open_map_get_route(rt_sketch_game_get_map(game)));
    drive_steadily(driver, RT_SPEED_CLASSIC, "RDURRRR");
    g_assert_true(rt_sketch_game_get_result(game) &&
                  !rt_sketch_game_allows(game, RT_COMMAND_REVIEW));

    rt_sketch_game_apply(game, RT_COMMAND_RESTART);
    drive_steadily(driver, RT_SPEED_CLASSIC, "RRRRRLLLLD");
    rt_sketch_game_apply(game, RT_COMMAND_REVIEW);
    WAIT_FOR(rt_sketch_game_get_review(game));
    let_pass(1000);
    g_assert_cmpstr(rt_driver_get_run(driver)->moves->str, ==, "R");
    g_assert_cmpstr(rt_driver_get_markers(driver).hint, ==, "DURRRR");
    g_assert_cmpstr(rt_driver_get_markers(driver).other_way, ==, "RRRRLLLLD");
    rt_sketch_game_apply(game, RT_COMMAND_STEP_ON);
    g_assert_null(rt_driver_get_markers(driver).other_way);
    rt_sketch_game_apply(game, RT_COMMAND_STEP_BACK);
    g_assert_cmpstr(rt_driver_get_markers(driver).hint, ==, "DURRRR");
    rt_sketch_game_apply(game, RT_COMMAND_PAUSE);
    let_pass(2000);
    g_assert_cmpstr(rt_driver_get_run(driver)->moves->str, ==, "RDURRRR");
    rt_sketch_game_apply(game, RT_COMMAND_RESTART);
    g_assert_null(rt_sketch_game_get_review(game));
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(the_lost_move_is_that_of_an_exhaustive_search);
    ADD_TEST(each_reason_is_given_where_it_holds);
    ADD_TEST(nothing_is_claimed_without_a_proven_par);
    ADD_TEST(the_card_leads_to_a_paused_replay_of_the_better_way);
    return g_test_run();
}
