/* Receives the files or links that are dropped on a window. */
#pragma once

#include <gtk/gtk.h>

/* Each item is an absolute path or a link with a map code. The list is borrowed and never empty. */
typedef void (*RtDropFunc)(GtkWindow *window, const char *const *items);
void rt_drops_accept(GtkWindow *window, RtDropFunc dropped);
