/* An exclusive lock between processes. It ends with its holder, however that dies. */
#pragma once

#include <glib.h>

typedef struct RtLock RtLock;

/* Waits for `patience` microseconds at the most. */
RtLock *rt_lock_take(const char *path, gint64 patience, GError **error);

/* Takes the lock that all writers to the folder of `path` share. Errors name `path`. */
RtLock *rt_lock_folder_of(const char *path, GError **error);

void rt_lock_release(RtLock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtLock, rt_lock_release)
