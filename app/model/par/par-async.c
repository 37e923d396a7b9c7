/* Runs the solver off the main thread. */
#include "model/par/par.h"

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

static gpointer work(gpointer data)
{
    g_autoptr(GTask) task = data;
    const Request *request = g_task_get_task_data(task);
    GCancellable *cancellable = g_task_get_cancellable(task);
    RtPar *par = request->visited ? g_new0(RtPar, 1) : rt_par_solve(request->pattern, cancellable);
    if (request->visited)
        par->route = rt_hint_find(request->pattern, request->visited, request->from, cancellable);
    g_task_return_pointer(task, par, (GDestroyNotify)rt_par_free);
    return NULL;
}

static void deliver(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data)
{
    const Request *request = data;
    RtPar *par = g_task_propagate_pointer(G_TASK(result), NULL);
    if (par)
        request->solved(par, request->user_data);
}

static void submit(Request request, GCancellable *cancellable)
{
    Request *copy = g_memdup2(&request, sizeof request);
    GTask *task = g_task_new(NULL, cancellable, deliver, copy);
    g_task_set_task_data(task, copy, free_request);
    /* A pooled thread would wake the program, long after, to retire. */
    g_thread_unref(g_thread_new("par", work, task));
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
