/* Asks for a player and an amount, and tops up. */
#include "craps/top-up-dialog.h"

#include "model/game/accounts.h"
#include "shell/player-combo.h"
#include "shell/speech.h"
#include "shell/widget-updates.h"

struct _RtTopUpDialog {
    GtkDialog parent;
    RtPlayerCombo *player;
    GtkWidget *amount;
    GtkLabel *help;
    RtStore *store;
};

G_DEFINE_FINAL_TYPE(RtTopUpDialog, rt_top_up_dialog, GTK_TYPE_DIALOG)

static void rt_top_up_dialog_response(GtkDialog *dialog, int response)
{
    RtTopUpDialog *self = RT_TOP_UP_DIALOG(dialog);
    g_autoptr(GError) error = NULL;
    gint64 dollars = 0;
    if (response != GTK_RESPONSE_OK ||
        (rt_top_up_read(gtk_entry_get_text(GTK_ENTRY(self->amount)), &dollars, &error) &&
         rt_accounts_top_up(self->store, rt_player_combo_get(self->player), dollars, &error))) {
        gtk_widget_destroy(GTK_WIDGET(self));
        return;
    }
    gtk_label_set_text(self->help, error->message);
    rt_widget_set_class(GTK_WIDGET(self->help), "loss", TRUE);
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
    gtk_widget_class_bind_template_child(widget_class, RtTopUpDialog, help);
}

static void rt_top_up_dialog_init(RtTopUpDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
