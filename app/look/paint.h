/* Shapes and text for Cairo. */
#pragma once

#include <gtk/gtk.h>

/* These add to the path. */
void rt_paint_rounded(cairo_t *cr, double x, double y, double width, double height, double radius);
void rt_paint_disc(cairo_t *cr, double x, double y, double radius);

/* Fills a rounded rectangle of whole pixels. One path would take an X server ten times as long, for
 * it makes a mask of all that a curved path encloses. */
void rt_paint_fill_rounded(cairo_t *cr, int width, int height, int radius);

/* The size of the widget's font, in pixels. */
double rt_paint_em(GtkWidget *widget);

typedef struct {
    double size; /* in pixels; 0 for the widget's own */
    gboolean bold;
    double room; /* wider text is shrunk to this; 0 for no limit */
} RtLettering;

/* Shows text in the widget's font, centred on a point. */
void rt_paint_text(cairo_t *cr, GtkWidget *widget, const char *text, double x, double y,
                   RtLettering lettering);

/* Sets the source to the widget's text colour. */
void rt_paint_use_foreground(cairo_t *cr, GtkWidget *widget, double alpha);
