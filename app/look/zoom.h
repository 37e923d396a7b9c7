/* Enlarges everything in a window, by one of a few fixed factors.
 *
 * style.css enlarges the text. Other code gives size requests, margins and spacing unzoomed, and
 * this module scales them. A widget that draws itself must scale its drawing by rt_zoom_of(). */
#pragma once

#include <gtk/gtk.h>

/* Zooms the window by the largest factor that is at most `most`, but never by less than 1. */
void rt_zoom_limit(GtkWindow *window, double most);

/* The zoom factor of the widget's window; 1 if it is not zoomed. */
double rt_zoom_of(gpointer widget);

/* Scales a new widget and its children now, so that they can be measured before the next layout. */
void rt_zoom_apply(GtkWidget *widget);

/* Gives a hidden dialog its parent's zoom, and scales its default size to match. */
void rt_zoom_inherit(GtkWindow *dialog, GtkWindow *parent);

/* Returns how much larger the desktop's text is than the largest default, 11 points; at least 1. */
double rt_zoom_text_scale(gpointer widget);
