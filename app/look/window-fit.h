/* Holds all of a main window, and suits it to the window's size: a large window is zoomed, and a
 * low one has the style class "snug". */
#pragma once

#include <gtk/gtk.h>

#define RT_TYPE_WINDOW_FIT (rt_window_fit_get_type())
G_DECLARE_FINAL_TYPE(RtWindowFit, rt_window_fit, RT, WINDOW_FIT, GtkBin)

/* The window's child must be a room, and its default size be set. It is zoomed by as much as it
 * exceeds `width` and `height`, which are for a font of the usual size. */
void rt_window_fit_follow(GtkWindow *window, int width, int height);
