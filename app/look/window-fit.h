/* The container for a main window's contents. It zooms them when the window is large, and has the
 * style class "compact" when the window is short. */
#pragma once

#include <gtk/gtk.h>

#define RT_TYPE_WINDOW_FIT (rt_window_fit_get_type())
G_DECLARE_FINAL_TYPE(RtWindowFit, rt_window_fit, RT, WINDOW_FIT, GtkBin)

/* Zooms the window by as much as it exceeds `width` and `height`, which assume a 10-point font. The
 * window's child must be an RtWindowFit, and its default size must be set already. */
void rt_window_fit_follow(GtkWindow *window, int width, int height);
