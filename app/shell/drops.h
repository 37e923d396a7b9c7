/* Takes the files or links that are dropped on a window. */
#pragma once

#include <gtk/gtk.h>

/* There is at least one place: a file's absolute path, or a code's link. */
typedef void (*RtDropFunc)(GtkWindow *window, const char *const *places);
void rt_drops_accept(GtkWindow *window, RtDropFunc dropped);
