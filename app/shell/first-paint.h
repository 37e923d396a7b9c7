/* Puts work off until a widget is on screen. */
#pragma once

#include <gtk/gtk.h>

/* Calls `later`, which gets the widget, as soon as the widget's first paint is on screen. */
void rt_first_paint_then(gpointer widget, GCallback later);
