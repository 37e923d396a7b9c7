/* Tells when a file may have changed on disk. */
#pragma once

#include <gio/gio.h>

typedef struct RtWatch RtWatch;
typedef void (*RtWatchFunc)(gpointer user_data);

/* `touched` is called once a burst of changes is over. Our own saves call it too, so it has to
 * compare contents. The target of a symbolic link is watched as well. */
RtWatch *rt_watch_new(const char *path, RtWatchFunc touched, gpointer user_data);
void rt_watch_free(RtWatch *watch);

/* A new monitor, or NULL. A folder that is missing gets none: GIO would poll for it, and so wake
 * the program for ever. */
GFileMonitor *rt_watch_monitor_folder(GFile *folder);
