/* Locks between processes. */
#include "model/io/lock.h"

#include "model/io/error.h"
#include "model/io/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define FOLDER_TIMEOUT (10 * G_TIME_SPAN_SECOND)

struct RtLock {
    int fd;
};

RtLock *rt_lock_take(const char *path, GError **error)
{
    const int fd =
        rt_file_make_folder_for(path) ? g_open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666) : -1;
    if (fd < 0) {
        g_set_error_literal(error, RT_ERROR, RT_ERROR_UNWRITABLE, g_strerror(errno));
        return NULL;
    }
    /* Other errors are ignored: where there are no locks, saving without one is the only way. */
    if (flock(fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(fd);
        g_set_error_literal(error, RT_ERROR, RT_ERROR_BUSY,
                            _("another program has locked the folder"));
        return NULL;
    }
    RtLock *lock = g_new(RtLock, 1);
    lock->fd = fd;
    return lock;
}

void rt_lock_release(RtLock *lock)
{
    close(lock->fd);
    g_free(lock);
}

/* The lock is polled, because a suspended holder must not hang this process for ever. */
RtLock *rt_lock_folder_of(const char *path, RtQueue *queue, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *lock_path = g_build_filename(folder, ".lock", NULL);
    const gint64 end = g_get_monotonic_time() + FOLDER_TIMEOUT;
    for (;;) {
        g_autoptr(GError) failure = NULL;
        RtLock *lock = rt_lock_take(lock_path, &failure);
        if (lock)
            return lock;
        if (failure->code != RT_ERROR_BUSY || g_get_monotonic_time() >= end ||
            !rt_queue_pause(queue)) {
            g_propagate_error(error, g_steal_pointer(&failure));
            return NULL;
        }
    }
}
