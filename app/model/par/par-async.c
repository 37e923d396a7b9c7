/* Runs the solver off the main thread. */
#include "model/par/par.h"

enum {
    FEWEST_THREADS = 2, /* so that one long search does not block the others */
    MOST_THREADS = 4,
};

typedef struct {
    RtPattern *pattern;
    RtGrid *visited; /* NULL unless a hint is wanted */
    RtCell from;
    RtParFunc solved;
    gpointer user_data;
} Request;

static void free_request(gpointer data)
{
    Request *request = data;
    rt_pattern_unref(request->pattern);
    g_free(request->visited);
    g_free(request);
}

static void work(gpointer data, G_GNUC_UNUSED gpointer pool_data)
{
    g_autoptr(GTask) task = data;
    if (g_task_return_error_if_cancelled(task))
        return;
    const Request *request = g_task_get_task_data(task);
    GCancellable *cancellable = g_task_get_cancellable(task);
    RtPar *par = request->visited ? g_new0(RtPar, 1) : rt_par_solve(request->pattern, cancellable);
    if (request->visited)
        par->route = rt_hint_find(request->pattern, request->visited, request->from, cancellable);
    g_task_return_pointer(task, par, (GDestroyNotify)rt_par_free);
}

static void deliver(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data)
{
    const Request *request = data;
    RtPar *par = g_task_propagate_pointer(G_TASK(result), NULL);
    if (par)
        request->solved(par, request->user_data);
}

/* The pool is exclusive, because an idle shared thread wakes the program much later to exit. */
static gpointer make_pool(G_GNUC_UNUSED gpointer data)
{
    const int threads = CLAMP((int)g_get_num_processors(), FEWEST_THREADS, MOST_THREADS);
    return g_thread_pool_new(work, NULL, threads, TRUE, NULL);
}

static void submit(Request request, GCancellable *cancellable)
{
    Request *copy = g_memdup2(&request, sizeof request);
    GTask *task = g_task_new(NULL, cancellable, deliver, copy);
    g_task_set_task_data(task, copy, free_request);
    static GOnce once = G_ONCE_INIT;
    GThreadPool *pool = g_once(&once, make_pool, NULL);
    g_thread_pool_push(pool, task, NULL);
    /* A player is waiting for a hint, so it goes before the gallery's searches. */
    if (request.visited)
        g_thread_pool_move_to_front(pool, task);
}

void rt_par_solve_async(const RtPattern *pattern, GCancellable *cancellable, RtParFunc solved,
                        gpointer user_data)
{
    submit((Request){rt_pattern_ref(pattern), NULL, pattern->start, solved, user_data},
           cancellable);
}

void rt_par_hint_async(const RtPattern *pattern, const RtGrid *visited, RtCell from,
                       GCancellable *cancellable, RtParFunc solved, gpointer user_data)
{
    submit((Request){rt_pattern_ref(pattern), rt_grid_crop(visited, visited->rect), from, solved,
                     user_data},
           cancellable);
}
