/* Finds the move that lost par, and what can be said about it. */
#include "model/sketch/review.h"

#include "model/run/run.h"

enum {
    REACHED = 2
};

void rt_review_free(RtReview *review)
{
    g_free(review->route);
    g_free(review);
}

static RtRun *run_after(const RtPattern *pattern, const char *moves, guint count)
{
    RtRun *run = rt_run_new(pattern);
    for (guint i = 0; i < count; i++)
        rt_run_move(run, rt_move_from_letter(moves[i]));
    return run;
}

/* What can be reached from a neighbour of the cursor without passing the cursor's cell. */
typedef struct {
    gboolean separate; /* the other way's first cell cannot */
    gboolean dead_end; /* it is separate, has no loop, and meets the cursor's cell only once */
    gboolean untraced; /* it has cells that are still to trace */
    gboolean has_end;  /* the better way ends in it */
} Part;

static Part explore(const RtRun *run, RtMove way, RtMove other_way, RtCell end)
{
    g_autofree RtGrid *grid = rt_grid_crop(run->pattern->grid, run->pattern->grid->rect);
    rt_grid_set(grid, run->cursor, 0);
    g_autoptr(GArray) cells = rt_grid_flood(grid, rt_cell_step(run->cursor, way), REACHED);
    Part part = {.separate = rt_grid_get(grid, rt_cell_step(run->cursor, other_way)) != REACHED,
                 .has_end = rt_grid_get(grid, end) == REACHED};
    guint links = 0;
    for (guint i = 0; i < cells->len; i++) {
        const RtCell cell = g_array_index(cells, RtCell, i);
        part.untraced |= !rt_grid_get(run->marks, cell);
        for (RtMove move = 0; move < RT_MOVE_NONE; move++)
            links += rt_pattern_has(run->pattern, rt_cell_step(cell, move)) != FALSE;
    }
    /* Without a loop there is one link fewer than cells. Each is counted from both its ends, and
     * the link to the cursor's cell from one. */
    part.dead_end = part.separate && links == 2 * cells->len - 1;
    return part;
}

static RtReviewReason find_reason(const RtPattern *pattern, const RtReview *review,
                                  const char *moves)
{
    g_autoptr(RtRun) run = run_after(pattern, moves, review->kept);
    const RtMove taken = rt_move_from_letter(moves[review->kept]);
    const RtMove better = rt_move_from_letter(review->route[review->kept]);
    if (!rt_pattern_has(pattern, rt_cell_step(run->cursor, taken)))
        return RT_REASON_OFF_PATTERN;
    g_autoptr(RtRun) whole = run_after(pattern, review->route, (guint)strlen(review->route));
    const Part entered = explore(run, taken, better, whole->cursor);
    const Part left = explore(run, better, taken, whole->cursor);
    const gboolean reversed =
        review->kept && taken == rt_move_opposite(rt_move_from_letter(moves[review->kept - 1]));
    if (left.dead_end && left.untraced)
        return reversed ? RT_REASON_TURNED_BACK : RT_REASON_DEAD_END_LEFT;
    if (entered.dead_end && entered.has_end)
        return RT_REASON_DEAD_END_EARLY;
    if (left.separate && left.untraced)
        return RT_REASON_PART_LEFT;
    return rt_grid_get(run->marks, rt_cell_step(run->cursor, taken)) &&
                   !rt_grid_get(run->marks, rt_cell_step(run->cursor, better))
               ? RT_REASON_RETRACED
               : RT_REASON_NONE;
}

/* Returns the number of the first move that leaves the pattern or goes past par, which surely loses
 * par. If there is none, returns one more than there are moves. */
static guint find_sure_loss(const RtPattern *pattern, const char *moves, guint par)
{
    RtCell cell = pattern->start;
    guint count = 0;
    while (moves[count] && count < par) {
        cell = rt_cell_step(cell, rt_move_from_letter(moves[count]));
        if (!rt_pattern_has(pattern, cell))
            break;
        count++;
    }
    return count + 1;
}

/* Once par is lost it stays lost, so the move is found by halving. A route at par proves that the
 * moves before it kept par, and the solver's lower bound proves that they did not. */
RtReview *rt_review_new(const RtPattern *pattern, const RtPar *par, const char *moves,
                        GCancellable *cancellable)
{
    RtReview *review = g_new(RtReview, 1);
    *review = (RtReview){.lost = find_sure_loss(pattern, moves, (guint)strlen(par->route)),
                         .proven = TRUE,
                         .route = g_strdup(par->route)};
    for (;;) {
        while (moves[review->kept] && moves[review->kept] == review->route[review->kept])
            review->kept++;
        if (review->kept + 1 >= review->lost || g_cancellable_is_cancelled(cancellable))
            break;
        const guint count = (review->kept + review->lost) / 2;
        const int most = (int)(strlen(par->route) - count);
        g_autoptr(RtRun) run = run_after(pattern, moves, count);
        g_autoptr(RtPar) rest =
            rt_par_solve_within(pattern, run->marks, run->cursor, most, cancellable);
        if ((int)strlen(rest->route) <= most) {
            g_free(review->route);
            review->route = g_strconcat(run->moves->str, rest->route, NULL);
        } else {
            review->lost = count;
            review->proven = rest->fewest > most;
        }
    }
    review->proven &= par->proven;
    review->lost = moves[review->kept] ? review->kept + 1 : 0;
    if (review->lost)
        review->reason = find_reason(pattern, review, moves);
    return review;
}

typedef struct {
    RtPattern *pattern;
    RtPar par;
    char *moves;
    RtReviewFunc done;
} Request;

static void free_request(gpointer data)
{
    Request *request = data;
    rt_pattern_unref(request->pattern);
    g_free(request->par.route);
    g_free(request->moves);
    g_free(request);
}

static void review_in_thread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                             GCancellable *cancellable)
{
    const Request *request = data;
    g_task_return_pointer(
        task, rt_review_new(request->pattern, &request->par, request->moves, cancellable),
        (GDestroyNotify)rt_review_free);
}

static void deliver(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
    const Request *request = g_task_get_task_data(G_TASK(result));
    RtReview *review = g_task_propagate_pointer(G_TASK(result), NULL);
    if (review)
        request->done(user_data, review);
}

void rt_review_new_async(const RtPattern *pattern, const RtPar *par, const char *moves,
                         GCancellable *cancellable, RtReviewFunc done, gpointer user_data)
{
    Request *request = g_new(Request, 1);
    *request = (Request){rt_pattern_ref(pattern), *par, g_strdup(moves), done};
    request->par.route = g_strdup(par->route);
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, deliver, user_data);
    g_task_set_task_data(task, request, free_request);
    g_task_run_in_thread(task, review_in_thread);
}
