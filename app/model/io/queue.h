/* The save queue, which runs all saving in order on one background thread. */
#pragma once

#include <glib.h>

typedef struct RtQueue RtQueue;
typedef void (*RtJobFunc)(gpointer job);

RtQueue *rt_queue_new(void);

/* Calls rt_queue_finish() first. If that times out, it returns FALSE and frees nothing. */
gboolean rt_queue_free(RtQueue *queue);

/* `work` runs on the queue's thread, after all earlier work. `done` then runs in the default
 * main context, in the same order, and frees the job. */
void rt_queue_push(RtQueue *queue, RtJobFunc work, RtJobFunc done, gpointer job);

/* Blocks until every job is done, including jobs that `done` functions push. */
void rt_queue_drain(RtQueue *queue);

/* For `work` that polls another program. This sleeps briefly, or returns FALSE to give up. */
gboolean rt_queue_pause(RtQueue *queue);

/* Makes rt_queue_pause() return FALSE from two seconds from now until the queue is next empty. */
void rt_queue_shorten_waits(RtQueue *queue);

/* Calls rt_queue_shorten_waits() and waits up to five seconds. Returns whether all jobs ended. */
gboolean rt_queue_finish(RtQueue *queue);

/* Calls `idle` once, when the last job is done. It replaces any earlier such callback. */
void rt_queue_when_idle(RtQueue *queue, RtJobFunc idle, gpointer data);
