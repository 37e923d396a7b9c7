/* The one ordered queue that all saving goes through. */
#include "model/io/queue.h"

struct RtQueue {
    GThreadPool *worker;
    GAsyncQueue *worked;
    GSource *bell; /* rung by the worker; delivers what it has finished */
    guint open_jobs;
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
    g_async_queue_push(queue->worked, entry);
    g_source_set_ready_time(queue->bell, 0);
}

static void finish(RtQueue *queue, Entry *entry)
{
    queue->open_jobs--;
    entry->done(entry->job);
    g_free(entry);
}

static gboolean deliver(gpointer user_data)
{
    RtQueue *queue = user_data;
    for (Entry *entry; (entry = g_async_queue_try_pop(queue->worked));)
        finish(queue, entry);
    return G_SOURCE_CONTINUE;
}

static gboolean dispatch_bell(GSource *source, GSourceFunc callback, gpointer user_data)
{
    g_source_set_ready_time(source, -1);
    return callback(user_data);
}

RtQueue *rt_queue_new(void)
{
    static const GSourceFuncs bell_funcs = {.dispatch = dispatch_bell};
    RtQueue *queue = g_new0(RtQueue, 1);
    queue->worked = g_async_queue_new();
    queue->bell = g_source_new((GSourceFuncs *)&bell_funcs, sizeof(GSource));
    g_source_set_callback(queue->bell, deliver, queue, NULL);
    g_source_attach(queue->bell, NULL);
    /* An exclusive thread sleeps for good when idle; a shared one wakes up to retire. */
    queue->worker = g_thread_pool_new(work_on, queue, 1, TRUE, NULL);
    return queue;
}

void rt_queue_free(RtQueue *queue)
{
    rt_queue_drain(queue);
    g_thread_pool_free(queue->worker, FALSE, TRUE);
    g_source_destroy(queue->bell);
    g_source_unref(queue->bell);
    g_async_queue_unref(queue->worked);
    g_free(queue);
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
        finish(queue, g_async_queue_pop(queue->worked));
}
