/* Desktop integration for both programs: names, icon, termination signals and launching. */
#pragma once

#include <gtk/gtk.h>

/* Sets the program's id and display name. Call it before GTK starts. */
void rt_desktop_identify(const char *id, const char *name);

/* Gives windows their icon, and the class that the desktop entry names. GTK must have started. */
void rt_desktop_label_windows(void);

/* Mirrors all windows if the user's language is written from right to left. */
void rt_desktop_follow_direction(void);

/* On SIGTERM, SIGINT or SIGHUP, calls `save(data)` and exits. */
void rt_desktop_on_termination(GCallback save, gpointer data);

/* Starts a program with startup notification, so that its window may come to the front. */
gboolean rt_desktop_launch(const char *const *argv, const char *name, GError **error);
