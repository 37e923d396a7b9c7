/* Cairo helpers that draw shapes and text. */
#pragma once

#include <gtk/gtk.h>

/* These two only add a shape to the current path. The caller fills or strokes it. */
void rt_paint_rounded(cairo_t *cr, double x, double y, double width, double height, double radius);
void rt_paint_disc(cairo_t *cr, double x, double y, double radius);

/* Fills a rounded rectangle at the origin, piece by piece. A single path would take an X server ten
 * times as long, because it builds a mask for the whole area inside a curved path. */
void rt_paint_fill_rounded(cairo_t *cr, int width, int height, int radius);

/* The size of the widget's font, in pixels. */
double rt_paint_em(GtkWidget *widget);

/* How rt_paint_text() draws its text. */
typedef struct {
    double size; /* in pixels; 0 for the size of the widget's font */
    gboolean bold;
    double max_width; /* wider text is scaled down to this many pixels; 0 for no limit */
} RtTextStyle;

/* Shows text in the widget's font, centred on a point. */
void rt_paint_text(cairo_t *cr, GtkWidget *widget, const char *text, double x, double y,
                   RtTextStyle style);

/* Sets the source to the widget's text colour. */
void rt_paint_use_foreground(cairo_t *cr, GtkWidget *widget, double alpha);
