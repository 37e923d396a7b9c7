/* The strip along the bottom of the casino table, which previews the next roll. */
#include "craps/casino/outlook.h"

#include "craps/casino/bet-words.h"
#include "craps/common/words.h"
#include "look/paint.h"
#include "look/theme.h"
#include "sound/speech.h"

#include <glib/gi18n.h>
#include <math.h>

/* The share of the width that the sums take. */
#define SUMS_WIDTH 0.712

struct _RtOutlookStrip {
    GtkDrawingArea parent;
    RtOutlook outlook;
    gboolean staked;
};

G_DEFINE_FINAL_TYPE(RtOutlookStrip, rt_outlook_strip, GTK_TYPE_DRAWING_AREA)

static void draw_amount(GtkWidget *widget, cairo_t *cr, gint64 dollars,
                        const cairo_rectangle_t *box)
{
    g_autofree char *text = dollars ? rt_words_dollars(dollars, TRUE) : g_strdup("·");
    if (dollars) {
        rt_look_use(rt_theme_look(), cr, dollars > 0 ? RT_COLOR_GOLD : RT_COLOR_FRAME);
        rt_paint_rounded(cr, box->x + 1, box->y, box->width - 2, box->height, box->height / 4);
        cairo_fill(cr);
    }
    rt_look_use(rt_theme_look(), cr, dollars > 0 ? RT_COLOR_PIP : RT_COLOR_ON_FELT);
    rt_paint_text(cr, widget, text, box->x + box->width / 2, box->y + box->height / 2 + 0.5,
                  (RtTextStyle){box->height * 0.72, TRUE, box->width - 4});
}

static gboolean rt_outlook_strip_draw(GtkWidget *widget, cairo_t *cr)
{
    const RtOutlookStrip *self = RT_OUTLOOK_STRIP(widget);
    const RtOutlook *outlook = &self->outlook;
    const double width = gtk_widget_get_allocated_width(widget);
    const double height = gtk_widget_get_allocated_height(widget);
    const double line = round(fmin(height * 0.4, width * 0.019));
    const double top = round((height - 2 * line) / 2) + 2;
    rt_look_use_faded(rt_theme_look(), cr, RT_COLOR_PIP, 0.3);
    rt_paint_rounded(cr, 1, 4, width - 2, height - 4, 8);
    cairo_fill(cr);

    /* A sum that pays more as a double gets a second column. */
    int columns = 0;
    for (int sum = RT_LEAST_SUM; sum <= RT_MOST_SUM; sum++)
        columns += outlook->least[sum] == outlook->most[sum] ? 1 : 2;
    cairo_rectangle_t box = {6, top + line, floor((width * SUMS_WIDTH - 6) / columns), line};
    for (int sum = RT_LEAST_SUM; sum <= RT_MOST_SUM; sum++)
        for (int hard = 0; hard <= (outlook->least[sum] != outlook->most[sum]); hard++) {
            g_autofree char *name =
                hard ? g_strdup_printf("%d+%d", sum / 2, sum / 2) : g_strdup_printf("%d", sum);
            rt_look_use(rt_theme_look(), cr, RT_COLOR_ON_FELT);
            rt_paint_text(cr, widget, name, box.x + box.width / 2, top + line / 2 - 1,
                          (RtTextStyle){line * 0.76, TRUE, box.width - 4});
            draw_amount(widget, cr, hard ? outlook->most[sum] : outlook->least[sum], &box);
            box.x += box.width;
        }

    g_autofree char *cost = rt_bet_words_cost(outlook);
    const RtTextStyle small = {line * 0.72, FALSE, width * (1 - SUMS_WIDTH) - 16};
    const double middle = width * (1 + SUMS_WIDTH) / 2;
    rt_look_use(rt_theme_look(), cr, RT_COLOR_ON_FELT);
    rt_paint_text(cr, widget, _("◂ What the next roll would bring"), middle, top + line / 2 - 1,
                  small);
    rt_paint_text(cr, widget, self->staked ? cost : _("Nothing is staked."), middle,
                  top + line * 1.5, small);
    return GDK_EVENT_PROPAGATE;
}

void rt_outlook_strip_show(RtOutlookStrip *self, const RtBets *bets)
{
    self->outlook = rt_bets_outlook(bets);
    self->staked = rt_bets_total(bets) > 0;
    g_autofree char *words = rt_bet_words_outlook(&self->outlook);
    rt_speech_name(self, self->staked ? words : _("Nothing is staked."));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void rt_outlook_strip_class_init(RtOutlookStripClass *klass)
{
    GTK_WIDGET_CLASS(klass)->draw = rt_outlook_strip_draw;
}

static void rt_outlook_strip_init(RtOutlookStrip *self)
{
    gtk_widget_set_has_window(GTK_WIDGET(self), FALSE);
    gtk_widget_show(GTK_WIDGET(self));
}
