/* The row of buttons that choose which chip to bet. */
#include "craps/casino/chip-rack.h"

#include "craps/common/table-paint.h"
#include "craps/common/words.h"
#include "look/widget-updates.h"
#include "sound/speech.h"

#include <glib/gi18n.h>

static gboolean draw_chip(GtkWidget *button, cairo_t *cr, gpointer dollars)
{
    const double width = gtk_widget_get_allocated_width(button);
    const double height = gtk_widget_get_allocated_height(button);
    rt_table_paint_chip(cr, button,
                        (RtCentredBox){width / 2, height / 2 - 0.5, MIN(width, height) * 0.78},
                        GPOINTER_TO_INT(dollars), rt_table_chip_color(GPOINTER_TO_INT(dollars)));
    return GDK_EVENT_PROPAGATE;
}

char *rt_chip_rack_name(int dollars)
{
    g_autofree char *amount = rt_words_dollars(dollars, FALSE);
    return g_strdup_printf(_("Chip of %s"), amount);
}

void rt_chip_rack_fill(GtkContainer *rack)
{
    for (int chip = 0; chip < RT_N_CHIPS; chip++) {
        GtkWidget *button = gtk_toggle_button_new();
        g_autofree char *action = g_strdup_printf("casino.chip::%d", chip + 1);
        g_autofree char *name = rt_chip_rack_name(rt_chips[chip]);
        gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
        gtk_widget_set_tooltip_text(button, name);
        rt_speech_name(button, name);
        rt_widget_set_class(button, "chip", TRUE);
        g_signal_connect_after(button, "draw", G_CALLBACK(draw_chip),
                               GINT_TO_POINTER(rt_chips[chip]));
        gtk_widget_show(button);
        gtk_container_add(rack, button);
    }
}
