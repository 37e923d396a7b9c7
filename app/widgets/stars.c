/* A row of three stars, with the earned ones filled in. */
#include "widgets/stars.h"

#include "look/paint.h"
#include "look/theme.h"
#include "model/run/track.h"
#include "sound/speech.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    CORNERS = 10
};

struct _RtStars {
    GtkDrawingArea parent;
    guint earned;
};

G_DEFINE_FINAL_TYPE(RtStars, rt_stars, GTK_TYPE_DRAWING_AREA)

static gboolean rt_stars_draw(GtkWidget *widget, cairo_t *cr)
{
    const double step = (double)gtk_widget_get_allocated_width(widget) / RT_MOST_STARS;
    const double middle = gtk_widget_get_allocated_height(widget) * 0.54;
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, fmax(1, step / 18));
    for (guint star = 0; star < RT_MOST_STARS; star++) {
        for (int corner = 0; corner < CORNERS; corner++) {
            const double radius = step * (corner % 2 ? 0.21 : 0.44);
            const double angle = corner * 2 * G_PI / CORNERS;
            cairo_line_to(cr, (star + 0.5) * step + radius * sin(angle),
                          middle - radius * cos(angle));
        }
        cairo_close_path(cr);
        if (star < RT_STARS(widget)->earned) {
            rt_look_use(rt_theme_look(), cr, RT_COLOR_STAR);
            cairo_fill_preserve(cr);
        } else {
            rt_paint_use_foreground(cr, widget, 0.5);
        }
        cairo_stroke(cr);
    }
    return GDK_EVENT_PROPAGATE;
}

void rt_stars_show(RtStars *self, guint earned)
{
    self->earned = earned;
    g_autofree char *words =
        g_strdup_printf(ngettext("%u star of 3", "%u stars of 3", earned), earned);
    rt_speech_name(self, words);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

const char *rt_stars_get_words(RtStars *self)
{
    return atk_object_get_name(gtk_widget_get_accessible(GTK_WIDGET(self)));
}

static void rt_stars_class_init(RtStarsClass *klass)
{
    GTK_WIDGET_CLASS(klass)->draw = rt_stars_draw;
}

static void rt_stars_init(RtStars *self)
{
    rt_stars_show(self, 0);
}
