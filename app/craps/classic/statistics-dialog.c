/* A dialog that compares a player's results with what fair dice would give. */
#include "craps/classic/statistics-dialog.h"

#include "craps/classic/charts.h"
#include "look/widget-updates.h"
#include "sound/speech.h"
#include "widgets/player-combo.h"

#include <glib/gi18n.h>

struct _RtStatisticsDialog {
    GtkDialog parent;
    RtPlayerCombo *player;
    GtkLabel *games;
    GtkLabel *wins;
    GtkLabel *expected;
    GtkLabel *streak;
    GtkLabel *most_wins;
    GtkLabel *most_losses;
    GtkLabel *rolls;
    GtkWidget *histogram;

    RtStore *store;
    RtAccount account;
};

G_DEFINE_FINAL_TYPE(RtStatisticsDialog, rt_statistics_dialog, GTK_TYPE_DIALOG)

static void show_streak(GtkLabel *label, gint64 streak)
{
    const gulong length = (gulong)ABS(streak);
    if (streak == 0)
        rt_label_printf(label, "–");
    else
        rt_label_printf(label,
                        streak > 0 ? ngettext("%lu win", "%lu wins", length)
                                   : ngettext("%lu loss", "%lu losses", length),
                        length);
}

static void refresh(RtStatisticsDialog *self)
{
    if (!rt_accounts_get(self->store, rt_player_combo_get(self->player), &self->account))
        return;
    const RtHistory *history = &self->account.history;
    const RtChance chance = rt_roll_chance(RT_NO_POINT);
    const double games = (double)history->games;
    const gulong rolls = (gulong)rt_chart_count_rolls(history);
    rt_label_printf(self->games, "%.0f", games);
    rt_label_printf(self->wins, "%" G_GINT64_FORMAT " (%.1f %%)", history->wins,
                    100 * (double)history->wins / MAX(games, 1));
    rt_label_printf(self->expected, "%.1f (%d/%d = %.1f %%)",
                    games * rt_chance_percent(chance) / 100, chance.numerator, chance.denominator,
                    rt_chance_percent(chance));
    show_streak(self->streak, history->streak);
    show_streak(self->most_wins, history->most_wins_in_a_row);
    show_streak(self->most_losses, -history->most_losses_in_a_row);
    rt_label_printf(self->rolls, ngettext("Sums of %lu roll", "Sums of %lu rolls", rolls), rolls);
    g_autofree char *description = rt_chart_describe_sums(history);
    rt_speech_name(self->histogram, description);
    gtk_widget_queue_draw(self->histogram);
}

RtStatisticsDialog *rt_statistics_dialog_new(RtStore *store, const char *player)
{
    RtStatisticsDialog *self = g_object_new(RT_TYPE_STATISTICS_DIALOG, NULL);
    self->store = store;
    rt_player_combo_show(self->player, rt_accounts_roster(store), player);
    refresh(self);
    return self;
}

static void rt_statistics_dialog_class_init(RtStatisticsDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/rolltrace/statistics-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, RtStatisticsDialog, player);
    gtk_widget_class_bind_template_child(widget_class, RtStatisticsDialog, games);
    gtk_widget_class_bind_template_child(widget_class, RtStatisticsDialog, wins);
    gtk_widget_class_bind_template_child(widget_class, RtStatisticsDialog, expected);
    gtk_widget_class_bind_template_child(widget_class, RtStatisticsDialog, streak);
    gtk_widget_class_bind_template_child(widget_class, RtStatisticsDialog, most_wins);
    gtk_widget_class_bind_template_child(widget_class, RtStatisticsDialog, most_losses);
    gtk_widget_class_bind_template_child(widget_class, RtStatisticsDialog, rolls);
    gtk_widget_class_bind_template_child(widget_class, RtStatisticsDialog, histogram);
}

static void rt_statistics_dialog_init(RtStatisticsDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_swapped(self->player, "chosen", G_CALLBACK(refresh), self);
    g_signal_connect(self->histogram, "draw", G_CALLBACK(rt_chart_sums), &self->account.history);
    g_signal_connect(self, "response", G_CALLBACK(gtk_widget_destroy), NULL);
}
