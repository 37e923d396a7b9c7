/* An exclusive lock between processes. The system releases it if its holder dies. */
#pragma once

#include "model/io/queue.h"

typedef struct RtLock RtLock;

/* Does not wait. If another process holds the lock, the error is RT_ERROR_BUSY. */
RtLock *rt_lock_take(const char *path, GError **error);

/* Takes the lock shared by all writers to the folder of `path`. Call it from work on `queue`. It
 * waits up to ten seconds, or less after rt_queue_shorten_waits(). */
RtLock *rt_lock_folder_of(const char *path, RtQueue *queue, GError **error);

void rt_lock_release(RtLock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtLock, rt_lock_release)
