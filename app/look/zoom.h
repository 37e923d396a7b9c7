/* Enlarges all that a window shows, as if it were a smaller one seen from nearer.
 *
 * Text grows by style.css. Size requests, margins and spacing are always given as for no zoom, and
 * are scaled from here. What a widget draws itself, it scales by rt_zoom_of(). */
#pragma once

#include <gtk/gtk.h>

/* Takes the largest step of zoom that is not more than `most`, or else none. */
void rt_zoom_limit(GtkWindow *window, double most);

/* Of the widget's window; 1 without any. */
double rt_zoom_of(gpointer widget);

/* Scales new widgets at once, for whoever measures them before the window's next layout. */
void rt_zoom_apply(GtkWidget *widget);

/* Gives a dialog that is not showing its parent's zoom, and a default size to match. */
void rt_zoom_inherit(GtkWindow *dialog, GtkWindow *parent);
