/* Keeps the keyboard on a window's canvas, wherever the mouse clicks. */
#pragma once

#include <gtk/gtk.h>

/* The widget that should have the keys now. */
typedef GtkWidget *(*RtDefaultFocusFunc)(GtkWindow *window);

/* After a click anywhere but in a text field, and after a menu or a dialog, the focus goes home.
 * Tab moves it as usual. */
void rt_focus_keep_default(GtkWindow *window, RtDefaultFocusFunc default_focus);
void rt_focus_reset(GtkWindow *window);

/* The widget with the focus. If none that can be seen has it, it goes home first. */
GtkWidget *rt_focus_ensure(GtkWindow *window);

/* Calls `lost`, with `data` alone, whenever the widget stops getting the keys. */
void rt_focus_on_loss(GtkWidget *widget, GCallback lost, gpointer data);
