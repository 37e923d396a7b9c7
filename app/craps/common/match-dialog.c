/* The dialog that sets up and starts a match. */
#include "craps/common/match-dialog.h"

#include "look/widget-updates.h"
#include "model/tables/turn.h"
#include "sound/speech.h"

#include <glib/gi18n.h>

struct _RtMatchDialog {
    GtkDialog parent;
    GtkGrid *players;
    GtkSpinButton *games_field;
    GtkToggleButton *casino;
    GtkLabel *help;
    RtCurrentPlayer *current;
    int rows;
};

G_DEFINE_FINAL_TYPE(RtMatchDialog, rt_match_dialog, GTK_TYPE_DIALOG)

/* The players are listed down the first column, and then the second. */
static GtkWidget *box_at(RtMatchDialog *self, int place)
{
    return gtk_grid_get_child_at(self->players, place / self->rows, place % self->rows);
}

/* Whether the player has a game or bets under way at the table that is chosen. */
static gboolean is_under_way(RtMatchDialog *self, const char *name)
{
    RtAccount account;
    if (!rt_accounts_get(rt_current_player_get_store(self->current), name, &account))
        return FALSE;
    return gtk_toggle_button_get_active(self->casino)
               ? account.bets.point || rt_bets_total(&account.bets)
               : account.history.game.point;
}

static void update_help(RtMatchDialog *self)
{
    const RtMatch *last = &rt_store_get_tables(rt_current_player_get_store(self->current))->match;
    g_autoptr(GString) names = g_string_new(NULL);
    for (int place = 0; box_at(self, place); place++) {
        const char *name = gtk_button_get_label(GTK_BUTTON(box_at(self, place)));
        if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(box_at(self, place))) &&
            is_under_way(self, name))
            g_string_append_printf(names, "%s%s", names->len ? ", " : "", name);
    }
    g_autofree char *carried =
        names->len
            ? g_strdup_printf(_("A game that has begun goes on, and counts for the match: %s."),
                              names->str)
            : NULL;
    g_autofree char *text = g_strjoin(
        " ",
        !rt_match_turn(last)          ? _("Choose two to ten players.")
        : last->table == RT_AT_CASINO ? _("This ends the match under way at the casino table.")
                                      : _("This ends the match under way at the classic table."),
        carried, NULL);
    rt_label_show_message(self->help, text, FALSE);
}

static void respond(RtMatchDialog *self, int response)
{
    if (response != GTK_RESPONSE_OK)
        return;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int place = 0; box_at(self, place); place++)
        if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(box_at(self, place))))
            g_ptr_array_add(names, (gpointer)gtk_button_get_label(GTK_BUTTON(box_at(self, place))));
    g_ptr_array_add(names, NULL);
    gtk_spin_button_update(self->games_field);
    RtMatch match;
    g_autoptr(GError) error = NULL;
    if (rt_match_open(&match,
                      gtk_toggle_button_get_active(self->casino) ? RT_AT_CASINO : RT_AT_CLASSIC,
                      gtk_spin_button_get_value_as_int(self->games_field),
                      (const char *const *)names->pdata, &error)) {
        rt_turn_start_match(self->current, &match);
        return;
    }
    g_signal_stop_emission_by_name(self, "response");
    rt_label_show_message(self->help, error->message, TRUE);
    rt_speech_say(self, error->message);
}

/* Space ticks a box, so Enter is free to start the match. */
static gboolean key_pressed(RtMatchDialog *self, const GdkEventKey *event)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    return (event->keyval == GDK_KEY_Return || event->keyval == GDK_KEY_KP_Enter) &&
           GTK_IS_CHECK_BUTTON(focus) &&
           gtk_widget_activate(gtk_window_get_default_widget(GTK_WINDOW(self)));
}

RtMatchDialog *rt_match_dialog_new(RtCurrentPlayer *current, RtTableKind table)
{
    RtMatchDialog *self = g_object_new(RT_TYPE_MATCH_DIALOG, NULL);
    const RtRoster *roster = rt_accounts_roster(rt_current_player_get_store(current));
    const RtMatch *last = &rt_store_get_tables(rt_current_player_get_store(current))->match;
    self->current = current;
    self->rows = MAX(((int)roster->count + 1) / 2, RT_MATCH_MOST / 2);
    for (int place = 0; place < (int)roster->count; place++) {
        const char *name = roster->players[place].name;
        const gboolean ticked = last->count
                                    ? rt_match_find(last, name) != NULL
                                    : g_str_equal(name, rt_current_player_get_name(current));
        gtk_grid_attach(self->players,
                        g_object_new(GTK_TYPE_CHECK_BUTTON, "label", name, "active", ticked,
                                     "visible", TRUE, NULL),
                        place / self->rows, place % self->rows, 1, 1);
        g_signal_connect_swapped(box_at(self, place), "toggled", G_CALLBACK(update_help), self);
    }
    if (last->count)
        gtk_spin_button_set_value(self->games_field, last->games);
    gtk_toggle_button_set_active(self->casino, table == RT_AT_CASINO);
    g_signal_connect_swapped(self->casino, "toggled", G_CALLBACK(update_help), self);
    update_help(self);
    return self;
}

static void rt_match_dialog_class_init(RtMatchDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/match-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, RtMatchDialog, players);
    gtk_widget_class_bind_template_child(widget_class, RtMatchDialog, games_field);
    gtk_widget_class_bind_template_child(widget_class, RtMatchDialog, casino);
    gtk_widget_class_bind_template_child(widget_class, RtMatchDialog, help);
}

static void rt_match_dialog_init(RtMatchDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect(self, "response", G_CALLBACK(respond), NULL);
    g_signal_connect(self, "key-press-event", G_CALLBACK(key_pressed), NULL);
}
