/* An exclusive lock between processes. It ends with its holder, however that dies. */
#pragma once

#include "model/io/queue.h"

typedef struct RtLock RtLock;

/* Does not wait. If another has the lock, the error is RT_ERROR_BUSY. */
RtLock *rt_lock_take(const char *path, GError **error);

/* Takes the lock that all writers to the folder of `path` share, for work on `queue`. It waits for
 * ten seconds, or until the queue is hurried. Errors name `path`. */
RtLock *rt_lock_folder_of(const char *path, RtQueue *queue, GError **error);

void rt_lock_release(RtLock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtLock, rt_lock_release)
