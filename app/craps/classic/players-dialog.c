/* Lists the players. It adds, renames, resets and removes them, and changes their handles. */
#include "craps/classic/players-dialog.h"

#include "craps/classic/player-row.h"
#include "look/widget-updates.h"
#include "model/players/profiles.h"
#include "model/players/samples.h"
#include "model/players/undo-list.h"
#include "shell/actions.h"
#include "shell/dialogs.h"
#include "shell/new-player.h"
#include "sound/speech.h"

#include <glib/gi18n.h>

/* A file may hold a thousand players, so rows are made in batches as the list is scrolled. */
enum {
    BATCH = 30
};

/* The answers when a new name has records already. */
enum {
    CANCEL,
    COMBINE,
    KEEP_APART
};

struct _RtPlayersDialog {
    GtkDialog parent;
    GtkScrolledWindow *scroller;
    GtkContainer *list;
    GtkWidget *add;
    GtkWidget *samples;
    GtkButton *undo;
    GtkLabel *message;

    RtClassicTable *table;
    RtCurrentPlayer *current;
    RtStore *store;
    GSimpleActionGroup *actions;
    RtUndoList *undo_list;
    guint most_rows;
    GdkEvent *removing_click;    /* the event that last activated Remove, or NULL */
    char subject[RT_NAME_SIZE];  /* the player whom the open question is about */
    char new_name[RT_NAME_SIZE]; /* while the question is about an earlier player of that name */
};

G_DEFINE_FINAL_TYPE(RtPlayersDialog, rt_players_dialog, GTK_TYPE_DIALOG)

/* Rows are updated in place, so that the focus and the scrolling stay where they are. */
static void fill_rows(RtPlayersDialog *self, const RtRoster *roster)
{
    g_autoptr(GList) rows = gtk_container_get_children(self->list);
    const GList *row = rows;
    for (guint i = 0; i < MIN(roster->count, self->most_rows); i++) {
        const RtPlayer *player = &roster->players[i];
        RtPlayerRow *widget = row ? row->data : g_object_new(RT_TYPE_PLAYER_ROW, NULL);
        g_autofree char *handle = rt_profiles_suggest_handle(self->store, player->name);
        rt_player_row_show(widget, player, handle);
        if (row)
            row = row->next;
        else
            gtk_container_add(self->list, GTK_WIDGET(widget));
    }
    for (; row; row = row->next)
        gtk_widget_destroy(row->data);
}

static void refresh(RtPlayersDialog *self)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return;
    fill_rows(self, rt_accounts_roster(self->store));
    gtk_widget_set_visible(self->samples, rt_samples_count_unused(self->store) > 0);
    const RtUndo *last = rt_undo_list_peek(self->undo_list);
    rt_actions_enable(self->actions, "undo", last != NULL);
    gtk_button_set_label(self->undo, !last                         ? _("_Undo")
                                     : last->kind == RT_UNDO_RESET ? _("_Undo Reset")
                                                                   : _("_Undo Remove"));
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    if (!focus || !gtk_widget_get_visible(focus))
        gtk_widget_grab_focus(self->add);
}

static void edge_reached(RtPlayersDialog *self, GtkPositionType edge)
{
    if (edge != GTK_POS_BOTTOM || self->most_rows >= rt_accounts_roster(self->store)->count)
        return;
    self->most_rows += BATCH;
    refresh(self);
}

/* Shows and speaks the error or, if there is none, `done`, which it frees. */
static void report(RtPlayersDialog *self, const GError *error, char *done)
{
    rt_label_show_message(self->message, error ? error->message : done, error != NULL);
    g_free(done);
    refresh(self);
    rt_speech_say(self, gtk_label_get_text(self->message));
}

static gboolean add_player(gpointer data, const char *name, GError **error)
{
    RtPlayersDialog *self = data;
    if (!rt_accounts_add(self->store, name, error))
        return FALSE;
    rt_current_player_choose(self->current, name);
    report(self, NULL, g_strdup_printf(_("%s has joined the table."), name));
    return TRUE;
}

static void ask_for_player(RtPlayersDialog *self)
{
    rt_new_player_ask(self, self->store, add_player, self);
}

static gboolean rename_subject(RtPlayersDialog *self, const char *name, RtFormerPlayer former,
                               GError **error)
{
    if (!rt_current_player_rename(self->current, self->subject, name, former, error))
        return FALSE;
    report(self, NULL, g_strdup_printf(_("%s is now called %s."), self->subject, name));
    return TRUE;
}

static void former_player_answered(RtPlayersDialog *self, int answer)
{
    g_autoptr(GError) error = NULL;
    if (answer == COMBINE)
        rt_undo_list_forget(self->undo_list, self->new_name);
    if ((answer == COMBINE || answer == KEEP_APART) &&
        !rename_subject(self, self->new_name,
                        answer == COMBINE ? RT_FORMER_COMBINE : RT_FORMER_KEEP_APART, &error))
        report(self, error, NULL);
}

static gboolean rename_player(gpointer data, const char *name, GError **error)
{
    RtPlayersDialog *self = data;
    g_autofree char *spare =
        rt_renaming_find_spare_name(rt_store_get_values(self->store), self->subject, name);
    if (!spare)
        return rename_subject(self, name, RT_FORMER_REFUSE, error);
    const char *answers[] = {
        [CANCEL] = _("_Cancel"), [COMBINE] = _("C_ombine"), [KEEP_APART] = _("_Keep Apart"), NULL};
    g_autofree char *question =
        g_strdup_printf(_("The name %s has records from an earlier player."), name);
    g_autofree char *detail = g_strdup_printf(
        _("If %s is that same person, combine their records; this cannot be undone. If you keep "
          "them apart, the earlier player’s records stay under the name %s."),
        self->subject, spare);
    g_strlcpy(self->new_name, name, sizeof self->new_name);
    g_signal_connect_swapped(rt_dialog_ask(self, question, detail, answers), "response",
                             G_CALLBACK(former_player_answered), self);
    return TRUE;
}

static void ask_for_name(RtPlayersDialog *self)
{
    g_autofree char *question = g_strdup_printf(_("New name for %s"), self->subject);
    rt_text_dialog_ask(self, (RtTextQuestion){question, NULL, self->subject, _("_Rename")},
                       rename_player, self);
}

static gboolean change_handle(gpointer data, const char *typed, GError **error)
{
    RtPlayersDialog *self = data;
    g_autofree char *handle = rt_handle_filter(typed);
    if (!rt_profiles_change_handle(self->store, self->subject, handle, error))
        return FALSE;
    report(self, NULL, g_strdup_printf(_("%s has the handle %s."), self->subject, handle));
    return TRUE;
}

static void ask_for_handle(RtPlayersDialog *self)
{
    g_autofree char *question = g_strdup_printf(_("Handle for %s"), self->subject);
    g_autofree char *handle = rt_profiles_suggest_handle(self->store, self->subject);
    rt_text_dialog_ask(
        self,
        (RtTextQuestion){question,
                         _("Three letters or digits, for the top ten and for challenges."), handle,
                         _("C_hange")},
        change_handle, self);
}

static void reset_player(RtPlayersDialog *self)
{
    g_autoptr(GError) error = NULL;
    rt_undo_list_do(self->undo_list, RT_UNDO_RESET, self->subject, &error);
    rt_classic_table_stop(self->table);
    report(self, error,
           g_strdup_printf(_("%s starts craps again with $100 and no statistics. The stars stay."),
                           self->subject));
}

/* The next player's Remove button comes under the pointer, so a double click must count once. */
static gboolean is_second_click(RtPlayersDialog *self)
{
    g_autoptr(GdkEvent) first = self->removing_click;
    GdkEvent *click = self->removing_click = gtk_get_current_event();
    guint interval = 0;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-double-click-time", &interval,
                 NULL);
    return first && click && gdk_event_get_event_type(click) == GDK_BUTTON_RELEASE &&
           gdk_event_get_window(click) == gdk_event_get_window(first) &&
           gdk_event_get_time(click) - gdk_event_get_time(first) < interval;
}

static void remove_player(RtPlayersDialog *self)
{
    if (is_second_click(self))
        return;
    g_autoptr(GError) error = NULL;
    rt_undo_list_do(self->undo_list, RT_UNDO_REMOVE, self->subject, &error);
    /* The button now belongs to the next player, whom a second Enter must not remove. */
    gtk_widget_grab_focus(self->add);
    report(
        self, error,
        g_strdup_printf(_("%s has left the table. The stars come back if the name is added again."),
                        self->subject));
}

static void remove_samples(RtPlayersDialog *self)
{
    rt_undo_list_remove_samples(self->undo_list);
    report(self, NULL, g_strdup(_("The sample players whom nobody had used have left the table.")));
}

static void undo(RtPlayersDialog *self)
{
    const RtUndo last = *rt_undo_list_peek(self->undo_list);
    g_autoptr(GError) error = NULL;
    rt_undo_list_undo(self->undo_list, &error);
    report(self, error,
           last.kind == RT_UNDO_REMOVE_SAMPLE
               ? g_strdup(_("The sample players are back at the table."))
               : g_strdup_printf(last.kind == RT_UNDO_RESET ? _("The reset of %s is undone.")
                                                            : _("%s is back at the table."),
                                 last.before.player.name));
}

static const struct {
    const char *name;
    void (*act)(RtPlayersDialog *self);
} row_actions[] = {
    {"rename", ask_for_name},
    {"handle", ask_for_handle},
    {"reset", reset_player},
    {"remove", remove_player},
};

static void act_on_player(GSimpleAction *action, GVariant *name, gpointer data)
{
    RtPlayersDialog *self = data;
    g_strlcpy(self->subject, g_variant_get_string(name, NULL), sizeof self->subject);
    for (gsize i = 0; i < G_N_ELEMENTS(row_actions); i++)
        if (g_str_equal(row_actions[i].name, g_action_get_name(G_ACTION(action))))
            row_actions[i].act(self);
}

static void shown(RtPlayersDialog *self)
{
    gtk_label_set_text(self->message, "");
    gtk_widget_grab_focus(self->add);
    refresh(self);
}

RtPlayersDialog *rt_players_dialog_new(RtClassicTable *table)
{
    RtPlayersDialog *self = g_object_new(RT_TYPE_PLAYERS_DIALOG, NULL);
    self->table = table;
    self->current = rt_classic_table_get_current_player(table);
    self->undo_list = rt_undo_list_new(self->current);
    self->store = rt_current_player_get_store(self->current);
    g_signal_connect_object(table, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    return self;
}

static void rt_players_dialog_finalize(GObject *object)
{
    g_clear_pointer(&RT_PLAYERS_DIALOG(object)->removing_click, gdk_event_free);
    g_object_unref(RT_PLAYERS_DIALOG(object)->undo_list);
    g_object_unref(RT_PLAYERS_DIALOG(object)->actions);
    G_OBJECT_CLASS(rt_players_dialog_parent_class)->finalize(object);
}

static void rt_players_dialog_class_init(RtPlayersDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = rt_players_dialog_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/players-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, RtPlayersDialog, scroller);
    gtk_widget_class_bind_template_child(widget_class, RtPlayersDialog, list);
    gtk_widget_class_bind_template_child(widget_class, RtPlayersDialog, add);
    gtk_widget_class_bind_template_child(widget_class, RtPlayersDialog, samples);
    gtk_widget_class_bind_template_child(widget_class, RtPlayersDialog, undo);
    gtk_widget_class_bind_template_child(widget_class, RtPlayersDialog, message);
}

static void rt_players_dialog_init(RtPlayersDialog *self)
{
    static const RtAction actions[] = {
        {"add", G_CALLBACK(ask_for_player)},
        {"remove-samples", G_CALLBACK(remove_samples)},
        {"undo", G_CALLBACK(undo)},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    self->most_rows = BATCH;
    self->actions = g_simple_action_group_new();
    rt_actions_add(self->actions, actions, G_N_ELEMENTS(actions), self);
    for (gsize i = 0; i < G_N_ELEMENTS(row_actions); i++)
        g_action_map_add_action_entries(G_ACTION_MAP(self->actions),
                                        &(GActionEntry){.name = row_actions[i].name,
                                                        .activate = act_on_player,
                                                        .parameter_type = "s"},
                                        1, self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "players", G_ACTION_GROUP(self->actions));
    gtk_container_set_focus_vadjustment(self->list,
                                        gtk_scrolled_window_get_vadjustment(self->scroller));
    g_signal_connect_swapped(self->scroller, "edge-reached", G_CALLBACK(edge_reached), self);
    g_signal_connect(self, "show", G_CALLBACK(shown), NULL);
    g_signal_connect(self, "response", G_CALLBACK(gtk_widget_hide), NULL);
    g_signal_connect(self, "delete-event", G_CALLBACK(gtk_widget_hide_on_delete), NULL);
}
