/* One player in the Players dialog. */
#include "craps/classic/player-row.h"

#include "craps/common/words.h"
#include "look/widget-updates.h"
#include "sound/speech.h"

#include <glib/gi18n.h>

struct _RtPlayerRow {
    GtkBox parent;
    GtkLabel *name;
    GtkLabel *handle;
    GtkLabel *balance;
    GtkContainer *buttons;
};

G_DEFINE_FINAL_TYPE(RtPlayerRow, rt_player_row, GTK_TYPE_BOX)

static void aim_button(GtkWidget *button, gpointer name)
{
    g_autofree char *words =
        g_strdup_printf(_("%s: %s"), (const char *)name, gtk_button_get_label(GTK_BUTTON(button)));
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", name);
    rt_speech_name(button, words);
}

void rt_player_row_show(RtPlayerRow *self, const RtPlayer *player, const char *handle)
{
    rt_label_printf(self->name, "%s", player->name);
    rt_label_printf(self->handle, "%s", handle);
    rt_words_show_dollars(self->balance, player->balance, FALSE);
    gtk_container_foreach(self->buttons, aim_button, (gpointer)player->name);
}

static void rt_player_row_class_init(RtPlayerRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/player-row.ui");
    gtk_widget_class_bind_template_child(widget_class, RtPlayerRow, name);
    gtk_widget_class_bind_template_child(widget_class, RtPlayerRow, handle);
    gtk_widget_class_bind_template_child(widget_class, RtPlayerRow, balance);
    gtk_widget_class_bind_template_child(widget_class, RtPlayerRow, buttons);
}

static void rt_player_row_init(RtPlayerRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
