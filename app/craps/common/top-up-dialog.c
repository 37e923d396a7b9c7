/* A dialog that adds money to a player's balance. */
#include "craps/common/top-up-dialog.h"

#include "craps/common/words.h"
#include "look/widget-updates.h"
#include "model/players/accounts.h"
#include "sound/speech.h"
#include "widgets/player-combo.h"

#include <glib/gi18n.h>

struct _RtTopUpDialog {
    GtkDialog parent;
    RtPlayerCombo *player;
    GtkWidget *amount;
    GtkContainer *amounts;
    GtkLabel *help;
    RtStore *store;
};

G_DEFINE_FINAL_TYPE(RtTopUpDialog, rt_top_up_dialog, GTK_TYPE_DIALOG)

static void speak_balance(RtTopUpDialog *self, gint64 dollars)
{
    RtAccount account;
    if (!rt_accounts_get(self->store, rt_player_combo_get(self->player), &account))
        return;
    g_autofree char *amount = rt_words_dollars(dollars, FALSE);
    g_autofree char *balance = rt_words_dollars(account.player.balance, FALSE);
    g_autofree char *words =
        g_strdup_printf(_("Topped up by %s. %s now has %s."), amount, account.player.name, balance);
    rt_speech_say(gtk_window_get_transient_for(GTK_WINDOW(self)), words);
}

static void rt_top_up_dialog_response(GtkDialog *dialog, int response)
{
    RtTopUpDialog *self = RT_TOP_UP_DIALOG(dialog);
    g_autoptr(GError) error = NULL;
    gint64 dollars = 0;
    if (response != GTK_RESPONSE_OK ||
        (rt_top_up_read(gtk_entry_get_text(GTK_ENTRY(self->amount)), &dollars, &error) &&
         rt_accounts_top_up(self->store, rt_player_combo_get(self->player), dollars, &error))) {
        if (response == GTK_RESPONSE_OK)
            speak_balance(self, dollars);
        gtk_widget_destroy(GTK_WIDGET(self));
        return;
    }
    rt_label_show_message(self->help, error->message, TRUE);
    gtk_widget_grab_focus(self->amount);
    rt_speech_say(self, error->message);
}

RtTopUpDialog *rt_top_up_dialog_new(RtStore *store, const char *player)
{
    RtTopUpDialog *self = g_object_new(RT_TYPE_TOP_UP_DIALOG, NULL);
    self->store = store;
    rt_player_combo_show(self->player, rt_accounts_roster(store), player);
    gtk_widget_grab_focus(self->amount);
    return self;
}

static void rt_top_up_dialog_class_init(RtTopUpDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    GTK_DIALOG_CLASS(klass)->response = rt_top_up_dialog_response;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/top-up-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, RtTopUpDialog, player);
    gtk_widget_class_bind_template_child(widget_class, RtTopUpDialog, amount);
    gtk_widget_class_bind_template_child(widget_class, RtTopUpDialog, amounts);
    gtk_widget_class_bind_template_child(widget_class, RtTopUpDialog, help);
}

/* Each preset button keeps its amount as its widget name. */
static void fill_in(GtkWidget *button, RtTopUpDialog *self)
{
    gtk_entry_set_text(GTK_ENTRY(self->amount), gtk_widget_get_name(button));
    gtk_widget_grab_focus(self->amount);
}

static void rt_top_up_dialog_init(RtTopUpDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int dollars = 10; dollars <= 1000; dollars *= 10) {
        g_autofree char *digits = g_strdup_printf("%d", dollars);
        g_autofree char *label = rt_words_dollars(dollars, FALSE);
        GtkWidget *button =
            g_object_new(GTK_TYPE_BUTTON, "label", label, "name", digits, "visible", TRUE, NULL);
        g_signal_connect(button, "clicked", G_CALLBACK(fill_in), self);
        gtk_container_add(self->amounts, button);
    }
}
