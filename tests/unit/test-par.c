/* Par and hints, against exhaustive search. */
#include "tests/harness/support.h"

#include "model/par/frontier.h"
#include "model/par/ordering.h"
#include "model/par/par.h"
#include "model/run/run.h"

static void assert_traces(RtRun *run, const char *route)
{
    const guint missed = run->missed;
    const gsize moves = run->moves->len;
    g_assert_true(rt_run_play(run, route, NULL) && rt_run_finished(run));
    g_assert_cmpuint(run->missed, ==, missed);
    g_assert_cmpuint(run->moves->len - moves, ==, strlen(route));
}

/* The frontier search on its own, which par calls only where local search has no proof. */
static int frontier_alone(const RtPattern *pattern, const RtGrid *visited, RtCell from, int beam,
                          int *bound)
{
    g_auto(RtField) field = rt_field_new(pattern->grid, visited, from);
    g_auto(RtDeadEnds) dead_ends = rt_field_cut_dead_ends(&field);
    g_auto(RtGraph) graph = rt_graph_new(&field, &dead_ends);
    g_assert_true(rt_ordering_sort(&graph, &field));
    g_auto(RtPlan) plan = rt_plan_new(&graph, &field, &dead_ends);
    *bound = dead_ends.moves - dead_ends.deepest;
    if (plan.count == 0)
        return *bound;
    RtFrontierBudget budget = {.best = 100000, .work = G_MAXINT};
    g_autofree guint8 *uses = rt_frontier_search(&plan, beam, &budget, NULL);
    *bound = budget.bound + plan.base + dead_ends.moves;
    if (!uses)
        return G_MAXINT;
    g_autofree guint8 *crossings = rt_frontier_crossings(&graph, &field, uses);
    g_autofree char *route = rt_field_route(&field, &dead_ends, crossings);
    return (int)strlen(route);
}

static void par_and_hints_equal_exhaustive_search(void)
{
    g_autoptr(GRand) randomness = g_rand_new_with_seed(5);
    for (int round = 0; round < 4000; round++) {
        g_autoptr(RtPattern) pattern = random_blob(randomness, g_rand_int_range(randomness, 4, 7),
                                                   (guint)g_rand_int_range(randomness, 1, 16));
        g_autoptr(RtRun) run = rt_run_new(pattern);
        for (int i = round % 2 * g_rand_int_range(randomness, 1, 25); i > 0; i--) {
            const RtMove move = (RtMove)g_rand_int_range(randomness, 0, RT_MOVE_NONE);
            if (rt_pattern_has(pattern, rt_cell_step(run->cursor, move)))
                rt_run_move(run, move);
        }
        const int fewest = exhaust(pattern, run->marks, run->cursor);
        int bound = 0;
        g_assert_cmpint(frontier_alone(pattern, run->marks, run->cursor, 100000, &bound), ==,
                        fewest);
        g_assert_cmpint(bound, ==, fewest);
        g_assert_cmpint(frontier_alone(pattern, run->marks, run->cursor, 1, &bound), >=, fewest);
        g_assert_cmpint(bound, <=, fewest);

        g_autoptr(RtPar) par = round % 2 ? rt_par_solve_from(pattern, run->marks, run->cursor, NULL)
                                         : rt_par_solve(pattern, NULL);
        g_assert_true(par->proven);
        g_assert_cmpint((int)strlen(par->route), ==, fewest);
        assert_traces(run, par->route);
    }
}

static void larger_maps_get_real_and_repeatable_routes(void)
{
    g_autoptr(GRand) randomness = g_rand_new_with_seed(6);
    for (guint cells = 40; cells <= 640; cells *= 2) {
        g_autoptr(RtPattern) pattern = random_blob(randomness, 32, cells);
        g_autoptr(RtPar) par = rt_par_solve(pattern, NULL);
        g_autoptr(RtPar) again = rt_par_solve(pattern, NULL);
        g_autoptr(RtRun) run = rt_run_new(pattern);
        g_assert_cmpstr(par->route, ==, again->route);
        assert_traces(run, par->route);
    }
}

static void a_cancelled_search_still_has_a_route(void)
{
    g_autoptr(GRand) randomness = g_rand_new_with_seed(7);
    g_autoptr(RtPattern) pattern = random_blob(randomness, 100, 4000);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_autoptr(RtPar) par = rt_par_solve(pattern, cancellable);
    g_autoptr(RtRun) run = rt_run_new(pattern);
    g_assert_false(par->proven);
    assert_traces(run, par->route);
}

static void corners_do_not_join(void)
{
    g_autoptr(RtPattern) pattern = pattern_from("##./..#");
    g_autoptr(RtPar) par = rt_par_solve(pattern, NULL);
    g_assert_true(par->pieces == 2 && !par->route && !par->proven);
}

static void hints_cross_with_fewest_misses(void)
{
    g_autoptr(RtPattern) pattern = pattern_from("S#..##");
    g_autoptr(RtRun) run = rt_run_new(pattern);
    rt_run_play(run, "UUR", NULL);
    g_autofree char *back = rt_hint_find(pattern, run->marks, run->cursor, NULL);
    g_assert_cmpstr(back, ==, "LDDR");
    rt_run_play(run, back, NULL);
    g_autofree char *over = rt_hint_find(pattern, run->marks, run->cursor, NULL);
    g_assert_cmpstr(over, ==, "RRRR");
}

static guint count_threads(void)
{
    guint count = 0;
    g_autoptr(GDir) threads = g_dir_open("/proc/self/task", 0, NULL);
    while (g_dir_read_name(threads))
        count++;
    return count;
}

static void note_solved(RtPar *par, gpointer count)
{
    count_up(count);
    rt_par_free(par);
}

static void many_searches_share_a_few_threads(void)
{
    g_autoptr(GRand) randomness = g_rand_new_with_seed(1);
    g_autoptr(RtPattern) pattern = random_blob(randomness, 10, 50);
    g_autoptr(RtRun) run = rt_run_new(pattern);
    g_autoptr(GCancellable) cancelled = g_cancellable_new();
    const guint before = count_threads();
    int solved = 0;
    g_cancellable_cancel(cancelled);
    for (int i = 0; i < 20; i++) {
        rt_par_solve_async(pattern, cancelled, note_solved, &solved);
        rt_par_solve_async(pattern, NULL, note_solved, &solved);
        rt_par_hint_async(pattern, run->marks, run->cursor, NULL, note_solved, &solved);
    }
    /* GLib has a thread of its own for starting the others. */
    g_assert_cmpuint(count_threads(), <=, before + 5);
    WAIT_FOR(solved == 40);
}

int main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    ADD_TEST(par_and_hints_equal_exhaustive_search);
    ADD_TEST(larger_maps_get_real_and_repeatable_routes);
    ADD_TEST(a_cancelled_search_still_has_a_route);
    ADD_TEST(corners_do_not_join);
    ADD_TEST(hints_cross_with_fewest_misses);
    ADD_TEST(many_searches_share_a_few_threads);
    return g_test_run();
}
