/* The two charts of a player's history. */
#include "craps/classic/charts.h"

#include "look/paint.h"
#include "look/theme.h"
#include "look/zoom.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    INSET = 4,
    LABEL_HEIGHT = 20,
    LEAST_SPAN = 12
};

gboolean rt_chart_balances(GtkWidget *area, cairo_t *cr, const RtAccount *account)
{
    const RtHistory *history = &account->history;
    if (!history->n_balances)
        return GDK_EVENT_PROPAGATE;
    const double zoom = rt_zoom_of(area);
    cairo_scale(cr, zoom, zoom);
    const double width = gtk_widget_get_allocated_width(area) / zoom - 2 * INSET;
    const double height = gtk_widget_get_allocated_height(area) / zoom - 2 * INSET;
    gint64 least = account->player.balance;
    gint64 most = least;
    for (guint i = 0; i < history->n_balances; i++) {
        least = MIN(least, history->balances[i]);
        most = MAX(most, history->balances[i]);
    }
    const double span = (double)MAX(most - least, LEAST_SPAN);
    const guint last = history->n_balances;
    double y = 0;
    for (guint i = 0; i <= last; i++) {
        const gint64 balance =
            i < history->n_balances ? history->balances[i] : account->player.balance;
        y = INSET +
            height * (0.5 - ((double)(balance - least) - (double)(most - least) / 2) / span);
        cairo_line_to(cr, INSET + width * i / last, y);
    }
    rt_look_use(rt_theme_look(), cr, RT_COLOR_GRAPH);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
    rt_paint_disc(cr, INSET + width, y, 3);
    cairo_fill(cr);
    return GDK_EVENT_PROPAGATE;
}

gint64 rt_chart_count_rolls(const RtHistory *history)
{
    gint64 rolls = 0;
    for (int sum = RT_LEAST_SUM; sum <= RT_MOST_SUM; sum++)
        rolls += history->sums[sum];
    return rolls;
}

static double expected(const RtHistory *history, int sum)
{
    return (double)rt_chart_count_rolls(history) * rt_dice_ways(sum) / RT_DICE_WAYS;
}

gboolean rt_chart_sums(GtkWidget *area, cairo_t *cr, const RtHistory *history)
{
    const double zoom = rt_zoom_of(area);
    cairo_scale(cr, zoom, zoom);
    const double step =
        gtk_widget_get_allocated_width(area) / zoom / (RT_MOST_SUM - RT_LEAST_SUM + 1.0);
    const double floor_y = gtk_widget_get_allocated_height(area) / zoom - LABEL_HEIGHT;
    double most = fmax(1, expected(history, 7));
    for (int sum = RT_LEAST_SUM; sum <= RT_MOST_SUM; sum++)
        most = fmax(most, (double)history->sums[sum]);
    const double scale = (floor_y - LABEL_HEIGHT) / most;

    for (int sum = RT_LEAST_SUM; sum <= RT_MOST_SUM; sum++) {
        const double x = round((sum - RT_LEAST_SUM) * step);
        const double bar = round((double)history->sums[sum] * scale);
        const double fair = round(expected(history, sum) * scale);
        rt_look_use(rt_theme_look(), cr, RT_COLOR_GRAPH);
        cairo_rectangle(cr, x + 7, floor_y - bar, round(step) - 14, bar);
        cairo_fill(cr);
        rt_paint_use_foreground(cr, area, 1);
        cairo_rectangle(cr, x + 3, floor_y - fair - 1, round(step) - 6, 2);
        cairo_fill(cr);
        g_autofree char *name = g_strdup_printf("%d", sum);
        g_autofree char *count = g_strdup_printf("%" G_GINT64_FORMAT, history->sums[sum]);
        rt_paint_text(cr, area, name, x + step / 2, floor_y + LABEL_HEIGHT * 0.6,
                      (RtTextStyle){13, TRUE, step});
        rt_paint_text(cr, area, count, x + step / 2, floor_y - fmax(bar, fair) - LABEL_HEIGHT * 0.5,
                      (RtTextStyle){11, FALSE, step});
    }
    return GDK_EVENT_PROPAGATE;
}

char *rt_chart_describe_sums(const RtHistory *history)
{
    GString *text = g_string_new(NULL);
    for (int sum = RT_LEAST_SUM; sum <= RT_MOST_SUM; sum++)
        g_string_append_printf(text, _("Sum %d: %.0f rolled, %.1f expected. "), sum,
                               (double)history->sums[sum], expected(history, sum));
    return g_string_free(text, FALSE);
}
