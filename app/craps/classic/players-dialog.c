/* Renames, resets, adds and removes players, and changes their handles. */
#include "craps/classic/players-dialog.h"

#include "craps/common/words.h"
#include "look/widget-updates.h"
#include "model/players/profiles.h"
#include "model/players/undo-list.h"
#include "shell/actions.h"
#include "shell/dialogs.h"
#include "sound/speech.h"
#include "widgets/text-column.h"

#include <glib/gi18n.h>

enum {
    COLUMN_NAME,
    COLUMN_HANDLE,
    COLUMN_BALANCE,
    COLUMN_GAIN,
    N_COLUMNS
};

/* The answers when a new name has records already. */
enum {
    CANCEL,
    COMBINE,
    KEEP_APART
};

struct _RtPlayersDialog {
    GtkDialog parent;
    GtkTreeView *list;
    GtkEntry *name;
    GtkEntry *handle;
    GtkButton *undo;
    GtkLabel *message;

    RtClassicTable *table;
    RtCurrentPlayer *current;
    RtStore *store;
    GSimpleActionGroup *actions;
    RtUndoList *undo_list;
    char selected[RT_NAME_SIZE];
    gboolean filling;
};

G_DEFINE_FINAL_TYPE(RtPlayersDialog, rt_players_dialog, GTK_TYPE_DIALOG)

/* Rows are updated in place, because a new model would scroll the list under the pointer. */
static void fill_rows(RtPlayersDialog *self, const RtRoster *roster)
{
    GtkTreeModel *rows = gtk_tree_view_get_model(self->list);
    GtkTreeIter iter;
    for (guint i = 0; i < roster->count; i++) {
        const RtPlayer *player = &roster->players[i];
        g_autofree char *balance = rt_words_dollars(player->balance, FALSE);
        g_autofree char *gain = rt_words_dollars(player->gain, TRUE);
        if (!gtk_tree_model_iter_nth_child(rows, &iter, NULL, (int)i))
            gtk_list_store_append(GTK_LIST_STORE(rows), &iter);
        gtk_list_store_set(GTK_LIST_STORE(rows), &iter, COLUMN_NAME, player->name, COLUMN_HANDLE,
                           rt_profiles_get(self->store, player->name)->handle, COLUMN_BALANCE,
                           balance, COLUMN_GAIN, gain, -1);
        if (g_str_equal(player->name, self->selected) &&
            !gtk_tree_selection_iter_is_selected(gtk_tree_view_get_selection(self->list), &iter)) {
            g_autoptr(GtkTreePath) path = gtk_tree_model_get_path(rows, &iter);
            gtk_tree_view_set_cursor(self->list, path, NULL, FALSE);
        }
    }
    while (gtk_tree_model_iter_nth_child(rows, &iter, NULL, (int)roster->count))
        gtk_list_store_remove(GTK_LIST_STORE(rows), &iter);
}

/* Enter in the name field renames the selected player, so its placeholder says who that is. */
static void select_player(RtPlayersDialog *self, const char *name)
{
    g_autofree char *copy = g_strdup(name);
    g_autofree char *hint = *name ? g_strdup_printf(_("New name for %s"), name) : NULL;
    g_strlcpy(self->selected, copy, RT_NAME_SIZE);
    gtk_entry_set_placeholder_text(self->name, hint);
}

static void refresh(RtPlayersDialog *self)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return;
    const RtRoster *roster = rt_accounts_roster(self->store);
    if (roster->count && !rt_roster_find(roster, self->selected))
        select_player(self, roster->players[0].name);
    self->filling = TRUE;
    fill_rows(self, roster);
    self->filling = FALSE;

    static const char *const need_a_player[] = {"rename", "handle", "reset", "remove"};
    for (gsize i = 0; i < G_N_ELEMENTS(need_a_player); i++)
        rt_actions_enable(self->actions, need_a_player[i], roster->count > 0);
    rt_actions_enable(self->actions, "add", roster->count < RT_MOST_PLAYERS);
    const RtUndo *last = rt_undo_list_peek(self->undo_list);
    rt_actions_enable(self->actions, "undo", last != NULL);
    gtk_button_set_label(self->undo, !last                         ? _("_Undo")
                                     : last->kind == RT_UNDO_RESET ? _("_Undo Reset")
                                                                   : _("_Undo Remove"));
}

static void selection_changed(RtPlayersDialog *self, GtkTreeSelection *selection)
{
    GtkTreeModel *model = NULL;
    GtkTreeIter iter;
    if (self->filling || !gtk_tree_selection_get_selected(selection, &model, &iter))
        return;
    g_autofree char *name = NULL;
    gtk_tree_model_get(model, &iter, COLUMN_NAME, &name, -1);
    select_player(self, name);
}

/* Shows and speaks the error. If there is none, says `done` and selects `player`. */
static void report(RtPlayersDialog *self, const GError *error, const char *done, const char *player)
{
    rt_label_show_message(self->message, error ? error->message : done, error != NULL);
    if (!error) {
        select_player(self, player);
        gtk_entry_set_text(self->name, "");
        gtk_entry_set_text(self->handle, "");
    }
    refresh(self);
    rt_speech_say(self, gtk_label_get_text(self->message));
}

static char *typed_name(RtPlayersDialog *self)
{
    return g_strstrip(g_strdup(gtk_entry_get_text(self->name)));
}

static void rename_selected(RtPlayersDialog *self, RtFormerPlayer former)
{
    g_autofree char *old = g_strdup(self->selected);
    g_autofree char *name = typed_name(self);
    g_autoptr(GError) error = NULL;
    rt_current_player_rename(self->current, old, name, former, &error);
    g_autofree char *done = g_strdup_printf(_("%s is now called %s."), old, name);
    report(self, error, done, name);
}

static void rename_answered(RtPlayersDialog *self, int answer)
{
    if (answer == COMBINE || answer == KEEP_APART)
        rename_selected(self, answer == COMBINE ? RT_FORMER_COMBINE : RT_FORMER_KEEP_APART);
}

static void rename_player(RtPlayersDialog *self)
{
    g_autofree char *name = typed_name(self);
    g_autofree char *spare =
        rt_renaming_find_spare_name(rt_store_get_values(self->store), self->selected, name);
    if (!spare) {
        rename_selected(self, RT_FORMER_REFUSE);
        return;
    }
    const char *answers[] = {
        [CANCEL] = _("_Cancel"), [COMBINE] = _("C_ombine"), [KEEP_APART] = _("_Keep Apart"), NULL};
    g_autofree char *question =
        g_strdup_printf(_("The name %s has records from an earlier player."), name);
    g_autofree char *detail = g_strdup_printf(
        _("If %s is that same person, combine their records. If you keep them apart, the earlier "
          "player’s records stay under the name %s."),
        self->selected, spare);
    g_signal_connect_swapped(rt_dialog_ask(self, question, detail, answers), "response",
                             G_CALLBACK(rename_answered), self);
}

static void add_player(RtPlayersDialog *self)
{
    g_autofree char *name = typed_name(self);
    g_autoptr(GError) error = NULL;
    rt_accounts_add(self->store, name, &error);
    g_autofree char *done = g_strdup_printf(_("%s has joined the table."), name);
    report(self, error, done, name);
}

static void reset_player(RtPlayersDialog *self)
{
    g_autoptr(GError) error = NULL;
    rt_undo_list_do(self->undo_list, RT_UNDO_RESET, self->selected, &error);
    rt_classic_table_stop(self->table);
    g_autofree char *done =
        g_strdup_printf(_("%s starts again with $100 and no statistics."), self->selected);
    report(self, error, done, self->selected);
}

/* The next player is then selected, so that several can be removed in a row. */
static void remove_player(RtPlayersDialog *self)
{
    g_autofree char *done = g_strdup_printf(_("%s has left the table."), self->selected);
    g_autoptr(GError) error = NULL;
    const gboolean removed =
        rt_undo_list_do(self->undo_list, RT_UNDO_REMOVE, self->selected, &error);
    const RtRoster *roster = rt_accounts_roster(self->store);
    const guint place = removed ? rt_undo_list_peek(self->undo_list)->before.place : 0;
    report(self, error, done,
           roster->count ? roster->players[MIN(place, roster->count - 1)].name : "");
}

static void change_handle(RtPlayersDialog *self)
{
    g_autofree char *handle = rt_handle_filter(gtk_entry_get_text(self->handle));
    g_autoptr(GError) error = NULL;
    if (rt_accounts_roster(self->store)->count == 0)
        return;
    rt_profiles_change_handle(self->store, self->selected, handle, &error);
    g_autofree char *done = g_strdup_printf(_("%s has the handle %s."), self->selected, handle);
    report(self, error, done, self->selected);
}

static void undo(RtPlayersDialog *self)
{
    const RtUndo last = *rt_undo_list_peek(self->undo_list);
    const char *name = last.before.player.name;
    g_autoptr(GError) error = NULL;
    rt_undo_list_undo(self->undo_list, &error);
    g_autofree char *done =
        g_strdup_printf(last.kind == RT_UNDO_RESET ? _("The reset of %s is undone.")
                                                   : _("%s is back at the table."),
                        name);
    report(self, error, done, name);
}

static void shown(RtPlayersDialog *self)
{
    const RtTableSnapshot snapshot = rt_classic_table_get_snapshot(self->table);
    report(self, NULL, "", snapshot.turn.account.player.name);
    gtk_widget_grab_focus(GTK_WIDGET(self->list));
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
    g_object_unref(RT_PLAYERS_DIALOG(object)->undo_list);
    g_object_unref(RT_PLAYERS_DIALOG(object)->actions);
    G_OBJECT_CLASS(rt_players_dialog_parent_class)->finalize(object);
}

static void rt_players_dialog_class_init(RtPlayersDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = rt_players_dialog_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/players-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, RtPlayersDialog, list);
    gtk_widget_class_bind_template_child(widget_class, RtPlayersDialog, name);
    gtk_widget_class_bind_template_child(widget_class, RtPlayersDialog, handle);
    gtk_widget_class_bind_template_child(widget_class, RtPlayersDialog, undo);
    gtk_widget_class_bind_template_child(widget_class, RtPlayersDialog, message);
}

static void rt_players_dialog_init(RtPlayersDialog *self)
{
    static const RtAction actions[] = {
        {"rename", G_CALLBACK(rename_player)}, {"add", G_CALLBACK(add_player)},
        {"reset", G_CALLBACK(reset_player)},   {"remove", G_CALLBACK(remove_player)},
        {"handle", G_CALLBACK(change_handle)}, {"undo", G_CALLBACK(undo)},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    self->actions = g_simple_action_group_new();
    rt_actions_add(self->actions, actions, G_N_ELEMENTS(actions), self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "players", G_ACTION_GROUP(self->actions));

    g_autoptr(GtkListStore) rows =
        gtk_list_store_new(N_COLUMNS, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING);
    gtk_tree_view_set_model(self->list, GTK_TREE_MODEL(rows));
    rt_tree_add_column(self->list, _("Player"), COLUMN_NAME, 0, TRUE);
    rt_tree_add_column(self->list, _("Handle"), COLUMN_HANDLE, 0, FALSE);
    rt_tree_add_column(self->list, _("Balance"), COLUMN_BALANCE, 1, FALSE);
    rt_tree_add_column(self->list, _("Gain"), COLUMN_GAIN, 1, FALSE);
    g_signal_connect_swapped(gtk_tree_view_get_selection(self->list), "changed",
                             G_CALLBACK(selection_changed), self);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(gtk_widget_grab_focus),
                             self->name);
    g_signal_connect_swapped(self->name, "activate", G_CALLBACK(rename_player), self);
    g_signal_connect_swapped(self->handle, "activate", G_CALLBACK(change_handle), self);
    g_signal_connect(self, "show", G_CALLBACK(shown), NULL);
    g_signal_connect(self, "response", G_CALLBACK(gtk_widget_hide), NULL);
    g_signal_connect(self, "delete-event", G_CALLBACK(gtk_widget_hide_on_delete), NULL);
}
