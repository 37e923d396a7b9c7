/* The row of the last dozen sums. A point that was made is a gold disc, and a seven-out a red
 * square. */
#include "craps/casino/recent-strip.h"

#include "look/paint.h"
#include "look/theme.h"
#include "sound/speech.h"

#include <glib/gi18n.h>
#include <math.h>

struct _RtRecentStrip {
    GtkDrawingArea parent;
    RtRecentRolls recent;
};

G_DEFINE_FINAL_TYPE(RtRecentStrip, rt_recent_strip, GTK_TYPE_DRAWING_AREA)

static gboolean rt_recent_strip_draw(GtkWidget *widget, cairo_t *cr)
{
    const RtRecentRolls *recent = &RT_RECENT_STRIP(widget)->recent;
    const double width = gtk_widget_get_allocated_width(widget);
    const double y = gtk_widget_get_allocated_height(widget) / 2.0;
    const double step = (width - 4) / RT_RECENT_ROLLS;
    const double radius = fmin(step / 2 - 0.5, y - 3);
    if (!recent->count)
        return GDK_EVENT_PROPAGATE;
    rt_look_use_faded(rt_theme_look(), cr, RT_COLOR_PIP, 0.3);
    rt_paint_rounded(cr, 1, y - radius - 2, width - 2, 2 * radius + 4, 6);
    cairo_fill(cr);
    for (guint i = 0; i < recent->count; i++) {
        const RtRollEvent event = rt_past_roll_event(recent->rolls[i]);
        const double x = round(2 + step * (i + 0.5));
        if (event != RT_ROLL_ORDINARY) {
            rt_paint_rounded(cr, x - radius, y - radius, 2 * radius, 2 * radius,
                             event == RT_ROLL_POINT_MADE ? radius : 2);
            rt_look_use(rt_theme_look(), cr,
                        event == RT_ROLL_POINT_MADE ? RT_COLOR_GOLD : RT_COLOR_FRAME);
            cairo_fill(cr);
        }
        g_autofree char *sum = g_strdup_printf("%d", rt_dice_sum(recent->rolls[i].dice));
        rt_look_use(rt_theme_look(), cr,
                    event == RT_ROLL_POINT_MADE ? RT_COLOR_PIP : RT_COLOR_ON_FELT);
        rt_paint_text(cr, widget, sum, x, y + 0.5,
                      (RtTextStyle){radius * 1.15, TRUE, radius * 1.7});
    }
    return GDK_EVENT_PROPAGATE;
}

void rt_recent_strip_show(RtRecentStrip *self, const RtRecentRolls *recent)
{
    g_autoptr(GString) sums = g_string_new(NULL);
    for (const RtPastRoll *roll = recent->rolls; roll < recent->rolls + recent->count; roll++) {
        const RtRollEvent event = rt_past_roll_event(*roll);
        g_string_append(sums, sums->len ? ", " : "");
        g_string_append_printf(sums,
                               event == RT_ROLL_POINT_MADE  ? _("%d (point made)")
                               : event == RT_ROLL_SEVEN_OUT ? _("%d (seven out)")
                                                            : "%d",
                               rt_dice_sum(roll->dice));
    }
    g_autofree char *words = g_strdup_printf(_("Last rolls: %s."), sums->str);
    self->recent = *recent;
    rt_speech_name(self, recent->count ? words : _("No rolls yet."));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), recent->count ? words : NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void rt_recent_strip_class_init(RtRecentStripClass *klass)
{
    GTK_WIDGET_CLASS(klass)->draw = rt_recent_strip_draw;
}

static void rt_recent_strip_init(RtRecentStrip *self)
{
    gtk_widget_set_has_window(GTK_WIDGET(self), FALSE);
    gtk_widget_show(GTK_WIDGET(self));
}
