/* A dropdown of the players. */
#include "widgets/player-combo.h"

#include "look/widget-updates.h"
#include "sound/speech.h"

#include <glib/gi18n.h>

/* GTK builds a menu item for every row at once, which takes most of a second for 1000 players. */
enum {
    DEFER_ABOVE = 30
};

static guint chosen_signal;
static guint other_signal;
static guint last_row_signal;

struct _RtPlayerCombo {
    GtkBox parent;
    GtkComboBox *combo;
    GtkGesture *press;
    GStrv names;
    GStrv others;         /* the rows above the players, or NULL */
    const char *last_row; /* the row below the players, or NULL */
    int active;           /* the row that was chosen last, other than that one */
    gboolean opened;      /* the user has opened or scrolled the list, so it must be complete */
    gboolean filling;
};

G_DEFINE_FINAL_TYPE(RtPlayerCombo, rt_player_combo, GTK_TYPE_BOX)

static gboolean is_other(const RtPlayerCombo *self, int row)
{
    return self->others && row >= 0 && row < (int)g_strv_length(self->others);
}

static void list_names(RtPlayerCombo *self, const char *const *names, const char *chosen)
{
    g_autoptr(GtkListStore) rows = gtk_list_store_new(2, G_TYPE_STRING, G_TYPE_STRING);
    for (char **other = self->others; other && *other; other++)
        gtk_list_store_insert_with_values(rows, NULL, -1, 0, *other, -1);
    for (; *names; names++)
        gtk_list_store_insert_with_values(rows, NULL, -1, 0, *names, 1, *names, -1);
    if (self->last_row)
        gtk_list_store_insert_with_values(rows, NULL, -1, 0, self->last_row, -1);
    const int active = gtk_combo_box_get_active(self->combo);
    self->filling = TRUE;
    gtk_combo_box_set_model(self->combo, GTK_TREE_MODEL(rows));
    if (!(chosen && gtk_combo_box_set_active_id(self->combo, chosen)) && is_other(self, active))
        gtk_combo_box_set_active(self->combo, active);
    self->filling = FALSE;
}

/* A long list holds only the chosen player until the user first opens or scrolls it. */
static gboolean is_deferred(const RtPlayerCombo *self)
{
    return !self->opened && self->names && g_strv_length(self->names) > DEFER_ABOVE;
}

void rt_player_combo_show(RtPlayerCombo *self, const RtRoster *roster, const char *chosen)
{
    g_auto(GStrv) old = self->names;
    self->names = g_new0(char *, roster->count + 1);
    for (guint i = 0; i < roster->count; i++)
        self->names[i] = g_strdup(roster->players[i].name);
    self->filling = TRUE;
    const gboolean up_to_date =
        old && g_strv_equal((const char *const *)old, (const char *const *)self->names) &&
        (!chosen || gtk_combo_box_set_active_id(self->combo, chosen));
    self->filling = FALSE;
    if (!up_to_date)
        list_names(self,
                   is_deferred(self) ? (const char *const[]){chosen, NULL}
                                     : (const char *const *)self->names,
                   chosen);
}

void rt_player_combo_set_others(RtPlayerCombo *self, const char *const *titles)
{
    g_strfreev(self->others);
    self->others = g_strdupv((char **)titles);
}

void rt_player_combo_set_last_row(RtPlayerCombo *self, const char *title)
{
    self->last_row = title;
}

void rt_player_combo_show_other(RtPlayerCombo *self, const RtRoster *roster, int other)
{
    rt_player_combo_show(self, roster, NULL);
    self->filling = TRUE;
    gtk_combo_box_set_active(self->combo, other);
    self->filling = FALSE;
}

static gboolean complete_list(RtPlayerCombo *self)
{
    if (gtk_widget_in_destruction(GTK_WIDGET(self)))
        return GDK_EVENT_PROPAGATE;
    rt_combo_box_prepare(self->combo);
    if (is_deferred(self)) {
        list_names(self, (const char *const *)self->names, rt_player_combo_get(self));
        self->opened = TRUE;
    }
    return GDK_EVENT_PROPAGATE;
}

/* The box gets the name, because the dropdown's accessible name must stay the player's name. */
void rt_player_combo_set_purpose(RtPlayerCombo *self, const char *purpose)
{
    rt_speech_name(self, purpose);
    atk_object_set_description(gtk_widget_get_accessible(GTK_WIDGET(self->combo)), purpose);
}

char *rt_player_combo_describe(RtPlayerCombo *self)
{
    g_autofree char *chosen = gtk_combo_box_text_get_active_text(GTK_COMBO_BOX_TEXT(self->combo));
    return g_strdup_printf(_("%s: %s"), rt_speech_get_name(self), chosen ? chosen : "");
}

void rt_player_combo_open(RtPlayerCombo *self)
{
    complete_list(self);
    gtk_combo_box_popup(self->combo);
}

const char *rt_player_combo_get(RtPlayerCombo *self)
{
    const char *name = gtk_combo_box_get_active_id(self->combo);
    return name ? name : "";
}

static void changed(RtPlayerCombo *self)
{
    const int row = gtk_combo_box_get_active(self->combo);
    if (self->filling || row < 0) {
        self->active = row;
    } else if (is_other(self, row)) {
        self->active = row;
        g_signal_emit(self, other_signal, 0, row);
    } else if (*rt_player_combo_get(self)) {
        self->active = row;
        g_signal_emit(self, chosen_signal, 0, rt_player_combo_get(self));
    } else {
        self->filling = TRUE;
        gtk_combo_box_set_active(self->combo, self->active);
        self->filling = FALSE;
        g_signal_emit(self, last_row_signal, 0);
    }
}

static gboolean rt_player_combo_mnemonic_activate(GtkWidget *widget, gboolean cycling)
{
    return gtk_widget_mnemonic_activate(GTK_WIDGET(RT_PLAYER_COMBO(widget)->combo), cycling);
}

static void rt_player_combo_finalize(GObject *object)
{
    g_strfreev(RT_PLAYER_COMBO(object)->names);
    g_strfreev(RT_PLAYER_COMBO(object)->others);
    g_object_unref(RT_PLAYER_COMBO(object)->press);
    G_OBJECT_CLASS(rt_player_combo_parent_class)->finalize(object);
}

static void rt_player_combo_class_init(RtPlayerComboClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_player_combo_finalize;
    GTK_WIDGET_CLASS(klass)->mnemonic_activate = rt_player_combo_mnemonic_activate;
    chosen_signal = g_signal_new("chosen", RT_TYPE_PLAYER_COMBO, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
    other_signal = g_signal_new("other-chosen", RT_TYPE_PLAYER_COMBO, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
    last_row_signal = g_signal_new("last-row-chosen", RT_TYPE_PLAYER_COMBO, G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void rt_player_combo_init(RtPlayerCombo *self)
{
    self->combo =
        g_object_new(GTK_TYPE_COMBO_BOX_TEXT, "visible", TRUE, "focus-on-click", FALSE, NULL);
    gtk_box_pack_start(GTK_BOX(self), GTK_WIDGET(self->combo), TRUE, TRUE, 0);
    g_autoptr(GList) cells = gtk_cell_layout_get_cells(GTK_CELL_LAYOUT(self->combo));
    g_object_set(cells->data, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 22, NULL);
    rt_player_combo_set_purpose(self, _("Player"));
    g_signal_connect_swapped(self->combo, "changed", G_CALLBACK(changed), self);

    self->press = gtk_gesture_multi_press_new(GTK_WIDGET(self));
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(self->press),
                                               GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(self->press, "pressed", G_CALLBACK(complete_list), self);
    g_signal_connect_swapped(self->combo, "popup", G_CALLBACK(complete_list), self);
    g_signal_connect_swapped(self->combo, "scroll-event", G_CALLBACK(complete_list), self);
    g_signal_connect_swapped(self->combo, "move-active", G_CALLBACK(complete_list), self);
}
