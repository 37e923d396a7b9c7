/* The one ordered queue that all saving goes through, off the main thread. */
#pragma once

#include <glib.h>

typedef struct RtQueue RtQueue;
typedef void (*RtJobFunc)(gpointer job);

RtQueue *rt_queue_new(void);

/* Finishes the queue first. If the disk is stuck, the thread keeps it, and FALSE comes back. */
gboolean rt_queue_free(RtQueue *queue);

/* `work` runs on the queue's thread, after all earlier work. `done` then runs in the default
 * main context, in the same order, and frees the job. */
void rt_queue_push(RtQueue *queue, RtJobFunc work, RtJobFunc done, gpointer job);

/* Returns when every job is done, those pushed by `done` functions included. */
void rt_queue_drain(RtQueue *queue);

/* For `work` that waits on another program: sleeps a moment, or returns FALSE to give up. */
gboolean rt_queue_pause(RtQueue *queue);

/* Two seconds from now, and until the queue is next empty, all work gives up waiting. */
void rt_queue_hurry(RtQueue *queue);

/* Hurries, and drains for five seconds at the most. Returns whether that was enough. */
gboolean rt_queue_finish(RtQueue *queue);

/* Calls `idle` once, when the last job is done, in place of any that was to be called. */
void rt_queue_when_idle(RtQueue *queue, RtJobFunc idle, gpointer data);
