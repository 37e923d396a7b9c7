/* A dropdown of the players. */
#include "craps/player-combo.h"

#include "shell/speech.h"

#include <glib/gi18n.h>

static guint chosen_signal;

struct _RtPlayerCombo {
    GtkBox parent;
    GtkComboBox *combo;
    char *listed; /* the names, a line each */
    gboolean filling;
};

G_DEFINE_FINAL_TYPE(RtPlayerCombo, rt_player_combo, GTK_TYPE_BOX)

void rt_player_combo_show(RtPlayerCombo *self, const RtRoster *roster, const char *chosen)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < roster->count; i++)
        g_string_append_printf(names, "%s\n", roster->players[i].name);

    self->filling = TRUE;
    if (g_strcmp0(names->str, self->listed) != 0) {
        gtk_combo_box_text_remove_all(GTK_COMBO_BOX_TEXT(self->combo));
        for (guint i = 0; i < roster->count; i++)
            gtk_combo_box_text_append(GTK_COMBO_BOX_TEXT(self->combo), roster->players[i].name,
                                      roster->players[i].name);
        g_free(self->listed);
        self->listed = g_strdup(names->str);
    }
    gtk_combo_box_set_active_id(self->combo, chosen);
    self->filling = FALSE;
}

void rt_player_combo_open(RtPlayerCombo *self)
{
    gtk_combo_box_popup(self->combo);
}

const char *rt_player_combo_get(RtPlayerCombo *self)
{
    const char *name = gtk_combo_box_get_active_id(self->combo);
    return name ? name : "";
}

static void changed(RtPlayerCombo *self)
{
    if (!self->filling)
        g_signal_emit(self, chosen_signal, 0);
}

static gboolean rt_player_combo_mnemonic_activate(GtkWidget *widget, gboolean cycling)
{
    return gtk_widget_mnemonic_activate(GTK_WIDGET(RT_PLAYER_COMBO(widget)->combo), cycling);
}

static void rt_player_combo_finalize(GObject *object)
{
    g_free(RT_PLAYER_COMBO(object)->listed);
    G_OBJECT_CLASS(rt_player_combo_parent_class)->finalize(object);
}

static void rt_player_combo_class_init(RtPlayerComboClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_player_combo_finalize;
    GTK_WIDGET_CLASS(klass)->mnemonic_activate = rt_player_combo_mnemonic_activate;
    chosen_signal = g_signal_new("chosen", RT_TYPE_PLAYER_COMBO, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void rt_player_combo_init(RtPlayerCombo *self)
{
    self->combo =
        g_object_new(GTK_TYPE_COMBO_BOX_TEXT, "visible", TRUE, "focus-on-click", FALSE, NULL);
    gtk_box_pack_start(GTK_BOX(self), GTK_WIDGET(self->combo), TRUE, TRUE, 0);
    g_autoptr(GList) cells = gtk_cell_layout_get_cells(GTK_CELL_LAYOUT(self->combo));
    g_object_set(cells->data, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 16, NULL);
    /* The dropdown's own accessible name is the player's, which must stay. */
    rt_speech_name(self, _("Player"));
    atk_object_set_description(gtk_widget_get_accessible(GTK_WIDGET(self->combo)), _("Player"));
    g_signal_connect_swapped(self->combo, "changed", G_CALLBACK(changed), self);
}
