/* The save queue, which runs all saving in order on one background thread. */
#include "model/io/queue.h"

#define HURRY_TIMEOUT (2 * G_TIME_SPAN_SECOND)
#define FINISH_TIMEOUT (5 * G_TIME_SPAN_SECOND)
#define PAUSE (2 * G_TIME_SPAN_MILLISECOND)
#define NEVER G_MAXINT64

struct RtQueue {
    GThreadPool *worker;
    GAsyncQueue *finished;
    GSource *wakeup; /* the worker triggers it to have the main loop call `done` */
    guint open_jobs;
    _Atomic gint64 give_up_at;
    RtJobFunc idle;
    gpointer idle_data;
};

typedef struct {
    RtJobFunc work;
    RtJobFunc done;
    gpointer job;
} Entry;

static void work_on(gpointer data, gpointer user_data)
{
    RtQueue *queue = user_data;
    Entry *entry = data;
    entry->work(entry->job);
    g_async_queue_push(queue->finished, entry);
    g_source_set_ready_time(queue->wakeup, 0);
}

static void finish(RtQueue *queue, Entry *entry)
{
    queue->open_jobs--;
    entry->done(entry->job);
    g_free(entry);
    if (queue->open_jobs)
        return;
    queue->give_up_at = NEVER;
    const RtJobFunc idle = queue->idle;
    queue->idle = NULL;
    if (idle)
        idle(queue->idle_data);
}

static gboolean deliver(gpointer user_data)
{
    RtQueue *queue = user_data;
    for (Entry *entry; (entry = g_async_queue_try_pop(queue->finished));)
        finish(queue, entry);
    return G_SOURCE_CONTINUE;
}

static gboolean dispatch_wakeup(GSource *source, GSourceFunc callback, gpointer user_data)
{
    g_source_set_ready_time(source, -1);
    return callback(user_data);
}

RtQueue *rt_queue_new(void)
{
    static const GSourceFuncs wakeup_funcs = {.dispatch = dispatch_wakeup};
    RtQueue *queue = g_new0(RtQueue, 1);
    queue->give_up_at = NEVER;
    queue->finished = g_async_queue_new();
    queue->wakeup = g_source_new((GSourceFuncs *)&wakeup_funcs, sizeof(GSource));
    g_source_set_callback(queue->wakeup, deliver, queue, NULL);
    g_source_attach(queue->wakeup, NULL);
    /* An exclusive thread never wakes while idle, whereas a shared one wakes up to exit. */
    queue->worker = g_thread_pool_new(work_on, queue, 1, TRUE, NULL);
    return queue;
}

gboolean rt_queue_free(RtQueue *queue)
{
    if (!rt_queue_finish(queue))
        return FALSE;
    g_thread_pool_free(queue->worker, FALSE, TRUE);
    g_source_destroy(queue->wakeup);
    g_source_unref(queue->wakeup);
    g_async_queue_unref(queue->finished);
    g_free(queue);
    return TRUE;
}

void rt_queue_push(RtQueue *queue, RtJobFunc work, RtJobFunc done, gpointer job)
{
    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){work, done, job};
    queue->open_jobs++;
    g_thread_pool_push(queue->worker, entry, NULL);
}

void rt_queue_drain(RtQueue *queue)
{
    while (queue->open_jobs)
        finish(queue, g_async_queue_pop(queue->finished));
}

gboolean rt_queue_pause(RtQueue *queue)
{
    if (g_get_monotonic_time() >= queue->give_up_at)
        return FALSE;
    g_usleep(PAUSE);
    return TRUE;
}

void rt_queue_shorten_waits(RtQueue *queue)
{
    if (queue->open_jobs && queue->give_up_at == NEVER)
        queue->give_up_at = g_get_monotonic_time() + HURRY_TIMEOUT;
}

gboolean rt_queue_finish(RtQueue *queue)
{
    const gint64 end = g_get_monotonic_time() + FINISH_TIMEOUT;
    queue->idle = NULL;
    rt_queue_shorten_waits(queue);
    while (queue->open_jobs) {
        const gint64 left = end - g_get_monotonic_time();
        Entry *entry = g_async_queue_timeout_pop(queue->finished, (guint64)MAX(left, 0));
        if (!entry)
            return FALSE;
        finish(queue, entry);
    }
    return TRUE;
}

void rt_queue_when_idle(RtQueue *queue, RtJobFunc idle, gpointer data)
{
    queue->idle = idle;
    queue->idle_data = data;
}
