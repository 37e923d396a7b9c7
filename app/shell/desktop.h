/* How both programs present themselves to the desktop, and end when it asks. */
#pragma once

#include <gtk/gtk.h>

/* To be called before GTK starts. */
void rt_desktop_identify(const char *id, const char *name);

/* Gives windows their icon, and the class that the desktop entry names. GTK must have started. */
void rt_desktop_label_windows(void);

/* Calls `save`, with `data` alone, and exits when the process is told to end. */
void rt_desktop_on_termination(GCallback save, gpointer data);

/* Starts a program as the desktop's menu does, with the right to come to the front. */
gboolean rt_desktop_launch(const char *const *argv, const char *name, GError **error);
