/* Reports when a file may have changed on disk. */
#pragma once

#include <gio/gio.h>

typedef struct RtWatch RtWatch;
typedef void (*RtWatchFunc)(gpointer user_data);

/* `touched` is called once a burst of changes is over. Our own saves call it too, so it has to
 * compare contents. The target of a symbolic link is watched as well. */
RtWatch *rt_watch_new(const char *path, RtWatchFunc touched, gpointer user_data);
void rt_watch_free(RtWatch *watch);

/* Returns a new monitor, or NULL. A missing folder gets none, because GIO would poll for it and
 * keep waking the program. */
GFileMonitor *rt_watch_monitor_folder(GFile *folder);
