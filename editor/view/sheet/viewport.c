/* The part of the sheet that a widget shows. */
#include "editor/view/sheet/viewport.h"

#include "look/theme.h"
#include "look/zoom.h"

#include <math.h>

enum {
    MARGIN = 14,
    LARGEST_FITTED = 40
};
static const double zooms[] = {1, 2, 3, 4, 6, 8, 10, 13, 16, 20, 26, 32, 42, 54, 70};

struct RtViewport {
    GtkWidget *widget;
    GtkAdjustment *scroll[2]; /* by GtkOrientation: across, down */
    RtRect sheet;
    double cell;
    gboolean fitted; /* the zoom follows the widget's size */
};

RtViewport *rt_viewport_new(GtkWidget *widget)
{
    RtViewport *self = g_new(RtViewport, 1);
    *self = (RtViewport){.widget = widget, .cell = 1, .fitted = TRUE};
    return self;
}

void rt_viewport_free(RtViewport *self)
{
    g_clear_object(&self->scroll[0]);
    g_clear_object(&self->scroll[1]);
    g_free(self);
}

void rt_viewport_set_adjustment(RtViewport *self, GtkOrientation axis, GtkAdjustment *adjustment)
{
    g_set_object(&self->scroll[axis], adjustment);
    g_signal_connect_object(adjustment, "value-changed", G_CALLBACK(gtk_widget_queue_draw),
                            self->widget, G_CONNECT_SWAPPED);
}

GtkAdjustment *rt_viewport_get_adjustment(const RtViewport *self, GtkOrientation axis)
{
    return self->scroll[axis];
}

static double widget_size(const RtViewport *self, int axis)
{
    return axis ? gtk_widget_get_allocated_height(self->widget)
                : gtk_widget_get_allocated_width(self->widget);
}

static double content_size(const RtViewport *self, int axis)
{
    return (axis ? self->sheet.height : self->sheet.width) * self->cell + 2 * MARGIN;
}

static double origin(const RtViewport *self, int axis)
{
    return round(MARGIN + fmax(0, (widget_size(self, axis) - content_size(self, axis)) / 2) -
                 gtk_adjustment_get_value(self->scroll[axis]));
}

RtRect rt_viewport_get_sheet(const RtViewport *self)
{
    return self->sheet;
}

RtPainter rt_viewport_get_painter(const RtViewport *self)
{
    return (RtPainter){rt_theme_look(), self->cell, origin(self, 0), origin(self, 1)};
}

void rt_viewport_lay_out(RtViewport *self, RtRect sheet)
{
    if (!self->scroll[0] || !self->scroll[1] || widget_size(self, 0) <= 1)
        return;
    self->sheet = sheet;
    if (self->fitted)
        self->cell = rt_painter_fit(rt_theme_look(), self->sheet, widget_size(self, 0) - 2 * MARGIN,
                                    widget_size(self, 1) - 2 * MARGIN,
                                    LARGEST_FITTED * rt_zoom_of(self->widget))
                         .cell;
    for (int axis = 0; axis < 2; axis++) {
        const double page = widget_size(self, axis);
        gtk_adjustment_configure(self->scroll[axis], gtk_adjustment_get_value(self->scroll[axis]),
                                 0, fmax(floor(content_size(self, axis)), page), page / 10,
                                 page * 0.9, page);
    }
    gtk_widget_queue_draw(self->widget);
}

void rt_viewport_fit(RtViewport *self, RtRect sheet)
{
    self->fitted = TRUE;
    rt_viewport_lay_out(self, sheet);
}

void rt_viewport_pan(RtViewport *self, RtPosition from, RtPosition to)
{
    gtk_adjustment_set_value(self->scroll[0],
                             gtk_adjustment_get_value(self->scroll[0]) + from.x - to.x);
    gtk_adjustment_set_value(self->scroll[1],
                             gtk_adjustment_get_value(self->scroll[1]) + from.y - to.y);
}

void rt_viewport_reveal(RtViewport *self, RtCell cell)
{
    for (int axis = 0; axis < 2; axis++) {
        const int at = axis ? cell.y : cell.x;
        gtk_adjustment_clamp_page(self->scroll[axis], (at - 2) * self->cell,
                                  (at + 3) * self->cell + 2 * MARGIN);
    }
}

void rt_viewport_zoom_about(RtViewport *self, gboolean in, RtPosition point)
{
    double cell = self->cell;
    for (gsize i = 0; i < G_N_ELEMENTS(zooms); i++)
        if (in ? zooms[i] > self->cell && cell == self->cell : zooms[i] < self->cell)
            cell = zooms[i];
    const double pixels[] = {point.x, point.y};
    const double cells[] = {(point.x - origin(self, 0)) / self->cell,
                            (point.y - origin(self, 1)) / self->cell};
    self->cell = cell;
    self->fitted = FALSE;
    rt_viewport_lay_out(self, self->sheet);
    for (int axis = 0; axis < 2; axis++)
        gtk_adjustment_set_value(self->scroll[axis], MARGIN + cells[axis] * cell - pixels[axis]);
}

void rt_viewport_zoom_about_cell(RtViewport *self, gboolean in, RtCell cell)
{
    const RtPainter painter = rt_viewport_get_painter(self);
    const RtPosition centre = rt_painter_centre(&painter, rt_position_of(cell));
    rt_viewport_zoom_about(self, in,
                           (RtPosition){CLAMP(centre.x, 0, widget_size(self, 0)),
                                        CLAMP(centre.y, 0, widget_size(self, 1))});
}
