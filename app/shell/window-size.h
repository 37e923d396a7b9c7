/* Remembers a window's size between runs, and keeps it within the screen. */
#pragma once

#include "model/store/synced-file.h"

#include <gtk/gtk.h>

/* These use the preferences PREFIX-width, -height and -maximized. Call restore before save. */
void rt_window_size_restore(GtkWindow *window, RtSyncedFile *preferences, const char *prefix,
                            int width, int height);
void rt_window_size_save(GtkWindow *window, RtSyncedFile *preferences, const char *prefix);

/* Shrinks a dialog that has just been shown, if it is too large for its parent's screen. GTK's file
 * chooser is so on most laptops, and some window managers then hide its buttons. */
void rt_window_size_fit_screen(GtkWindow *dialog);
