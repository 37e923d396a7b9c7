/* Finds par by running the searches, cheapest first, until one has a proof or the work runs out. */
#include "model/par/par.h"

#include "model/par/frontier.h"
#include "model/par/ordering.h"
#include "model/par/tour.h"

/* Changing any of these can change the par of a map that is not proven. */
enum {
    FIRST_TOUR_WORK = 300000,
    FRONTIER_WORK = 2500000,
    LAST_TOUR_WORK = 12000000,
    TOUR_WORK_PER_CELL = 400,
    FIRST_BEAM = 16,
    BEAM_GROWTH = 24,
    WIDEST_BEAM = FIRST_BEAM * BEAM_GROWTH * BEAM_GROWTH * BEAM_GROWTH,
};

typedef struct {
    RtField field;
    RtDeadEnds dead_ends;
    GCancellable *cancellable;
    char *route;
    int length;
    int bound;
    int most; /* the length to reach or rule out, or RT_NO_PAR to find the shortest route */
} Solver;

static void keep_if_shorter(Solver *solver, guint8 *crossings)
{
    g_autofree char *route = rt_field_route(&solver->field, &solver->dead_ends, crossings);
    if (!solver->route || (int)strlen(route) < solver->length) {
        g_free(solver->route);
        solver->length = (int)strlen(route);
        solver->route = g_steal_pointer(&route);
    }
}

static gboolean should_continue(const Solver *solver)
{
    const gboolean answered = solver->most != RT_NO_PAR &&
                              (solver->length <= solver->most || solver->bound > solver->most);
    return !answered && solver->length > solver->bound &&
           !g_cancellable_is_cancelled(solver->cancellable);
}

static void run_tour(Solver *solver, RtTour *tour, gint64 work)
{
    const int goal = MAX(rt_field_chequer_bound(&solver->field),
                         MAX(solver->bound, solver->most) - solver->dead_ends.moves);
    rt_tour_improve(tour, goal, work, solver->cancellable);
    g_autofree guint8 *crossings = rt_tour_crossings(tour);
    keep_if_shorter(solver, crossings);
}

static void search_frontier(Solver *solver)
{
    g_auto(RtGraph) graph = rt_graph_new(&solver->field, &solver->dead_ends);
    if (!rt_ordering_sort(&graph, &solver->field))
        return;
    g_auto(RtPlan) plan = rt_plan_new(&graph, &solver->field, &solver->dead_ends);
    const int fixed = plan.base + solver->dead_ends.moves;
    RtFrontierBudget budget = {.work = FRONTIER_WORK};
    for (int beam = FIRST_BEAM; beam <= WIDEST_BEAM && budget.work > 0 && should_continue(solver);
         beam *= BEAM_GROWTH) {
        budget.best = (solver->most == RT_NO_PAR ? solver->length : solver->most + 1) - fixed;
        g_autofree guint8 *uses = rt_frontier_search(&plan, beam, &budget, solver->cancellable);
        solver->bound = MAX(solver->bound, budget.bound + fixed);
        if (uses) {
            g_autofree guint8 *crossings = rt_frontier_crossings(&graph, &solver->field, uses);
            keep_if_shorter(solver, crossings);
        }
    }
}

RtPar *rt_par_solve_within(const RtPattern *pattern, const RtGrid *visited, RtCell from, int most,
                           GCancellable *cancellable)
{
    g_return_val_if_fail(rt_pattern_has(pattern, from), NULL);
    g_auto(RtField) field = rt_field_new(pattern->grid, visited, from);
    const int whole_bound = rt_field_chequer_bound(&field);
    g_auto(RtDeadEnds) dead_ends = rt_field_cut_dead_ends(&field);
    Solver solver = {
        .field = field, .dead_ends = dead_ends, .cancellable = cancellable, .most = most};
    solver.bound =
        MAX(whole_bound, rt_field_chequer_bound(&field) + dead_ends.moves - dead_ends.deepest);

    g_autoptr(RtTour) tour = rt_tour_new(&field);
    run_tour(&solver, tour, FIRST_TOUR_WORK);
    if (should_continue(&solver))
        search_frontier(&solver);
    if (should_continue(&solver))
        run_tour(&solver, tour, LAST_TOUR_WORK + (gint64)TOUR_WORK_PER_CELL * pattern->count);

    RtPar *par = g_new(RtPar, 1);
    *par = (RtPar){.pieces = 1,
                   .route = solver.route,
                   .proven = solver.length == solver.bound,
                   .fewest = solver.bound};
    return par;
}

RtPar *rt_par_solve_from(const RtPattern *pattern, const RtGrid *visited, RtCell from,
                         GCancellable *cancellable)
{
    return rt_par_solve_within(pattern, visited, from, RT_NO_PAR, cancellable);
}

RtPar *rt_par_solve(const RtPattern *pattern, GCancellable *cancellable)
{
    const guint pieces = rt_grid_count_pieces(pattern->grid);
    if (pieces == 1)
        return rt_par_solve_from(pattern, NULL, pattern->start, cancellable);
    RtPar *par = g_new0(RtPar, 1);
    par->pieces = pieces;
    return par;
}

RtParFigure rt_par_figure(const RtPar *par)
{
    if (!par)
        return (RtParFigure){RT_PAR_PENDING, RT_NO_PAR, 0};
    if (!par->route)
        return (RtParFigure){RT_PAR_NONE, RT_NO_PAR, par->pieces};
    return (RtParFigure){par->proven ? RT_PAR_PROVEN : RT_PAR_BEST_KNOWN, (int)strlen(par->route),
                         par->pieces};
}

void rt_par_free(RtPar *par)
{
    g_free(par->route);
    g_free(par);
}
