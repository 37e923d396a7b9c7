/* Moves the keyboard focus back to a window's default widget, so that keys work after a click. */
#pragma once

#include <gtk/gtk.h>

/* Returns the default focus: the widget that should get key presses at present. */
typedef GtkWidget *(*RtDefaultFocusFunc)(GtkWindow *window);

/* Moves the focus to the default focus after a menu, a dialog, or a click outside a text field. Tab
 * moves the focus as usual. Call this before the two functions that follow. */
void rt_focus_keep_default(GtkWindow *window, RtDefaultFocusFunc default_focus);
void rt_focus_reset(GtkWindow *window);

/* Returns the focused widget. If no visible widget has the focus, the focus is reset first. */
GtkWidget *rt_focus_ensure(GtkWindow *window);

/* Calls `lost(data)` whenever the widget loses the focus, or a menu or dialog grabs the keys. */
void rt_focus_on_loss(GtkWidget *widget, GCallback lost, gpointer data);
