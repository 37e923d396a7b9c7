/* Takes a file that is dropped on a window. */
#pragma once

#include <gtk/gtk.h>

typedef void (*RtPathFunc)(GtkWindow *window, const char *path);
void rt_drops_accept(GtkWindow *window, RtPathFunc dropped);
