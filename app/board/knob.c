/* One of the two knobs that turn with the cursor. */
#include "board/knob.h"

#include "look/paint.h"
#include "look/theme.h"

#define DIAMETER_EM 4.65 /* in ems, so that the style sheet can shrink the knob */

enum {
    CELLS_PER_TURN = 14
};

struct _RtKnob {
    GtkDrawingArea parent;
    double cells;
};

G_DEFINE_FINAL_TYPE(RtKnob, rt_knob, GTK_TYPE_DRAWING_AREA)

static gboolean rt_knob_draw(GtkWidget *widget, cairo_t *cr)
{
    const RtLook look = rt_theme_look();
    const double radius = gtk_widget_get_allocated_width(widget) / 2.0 - 2;
    cairo_translate(cr, radius + 2, radius + 1);
    rt_look_use(look, cr, RT_COLOR_FRAME_EDGE);
    rt_paint_disc(cr, 0, 2.5, radius);
    cairo_fill(cr);
    rt_look_use(look, cr, RT_COLOR_DIE);
    rt_paint_disc(cr, 0, 0, radius);
    cairo_fill(cr);

    cairo_rotate(cr, RT_KNOB(widget)->cells * 2 * G_PI / CELLS_PER_TURN);
    rt_look_use_faded(look, cr, RT_COLOR_PIP, 0.5);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, radius * 0.14);
    cairo_move_to(cr, 0, -0.4 * radius);
    cairo_line_to(cr, 0, -0.76 * radius);
    cairo_stroke(cr);
    return GDK_EVENT_PROPAGATE;
}

static void rt_knob_get_preferred_size(GtkWidget *widget, int *least, int *natural)
{
    *least = *natural = (int)(DIAMETER_EM * rt_paint_em(widget));
}

void rt_knob_turn_to(RtKnob *self, double cells)
{
    if (self->cells != cells)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->cells = cells;
}

static void rt_knob_class_init(RtKnobClass *klass)
{
    GTK_WIDGET_CLASS(klass)->draw = rt_knob_draw;
    GTK_WIDGET_CLASS(klass)->get_preferred_width = rt_knob_get_preferred_size;
    GTK_WIDGET_CLASS(klass)->get_preferred_height = rt_knob_get_preferred_size;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "knob");
}

static void rt_knob_init(RtKnob *self)
{
    atk_object_set_role(gtk_widget_get_accessible(GTK_WIDGET(self)), ATK_ROLE_FILLER);
}
