/* The one ordered queue that all saving goes through, off the main thread. */
#pragma once

#include <glib.h>

typedef struct RtQueue RtQueue;
typedef void (*RtJobFunc)(gpointer job);

RtQueue *rt_queue_new(void);

/* Drains the queue first. */
void rt_queue_free(RtQueue *queue);

/* `work` runs on the queue's thread, after all earlier work. `done` then runs in the default
 * main context, in the same order, and frees the job. */
void rt_queue_push(RtQueue *queue, RtJobFunc work, RtJobFunc done, gpointer job);

/* Returns when every job is done, those pushed by `done` functions included. */
void rt_queue_drain(RtQueue *queue);
