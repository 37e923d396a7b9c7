/* The actions that start and end a match. */
#include "craps/common/match-actions.h"

#include "craps/common/match-dialog.h"
#include "model/tables/turn.h"
#include "shell/actions.h"
#include "shell/dialogs.h"

#include <glib/gi18n.h>

enum {
    CANCEL,
    GO_AHEAD
};

typedef struct {
    GtkApplicationWindow *window;
    RtCurrentPlayer *current;
} Host;

static const RtMatch *match_of(const Host *host)
{
    return &rt_store_get_tables(rt_current_player_get_store(host->current))->match;
}

static void set_up(const Host *host, int response)
{
    if (response == GTK_RESPONSE_OK)
        g_action_group_change_action_state(
            G_ACTION_GROUP(host->window), "casino",
            g_variant_new_boolean(match_of(host)->table == RT_AT_CASINO));
}

static void ask_for_match(Host *host)
{
    g_autoptr(GVariant) casino =
        g_action_group_get_action_state(G_ACTION_GROUP(host->window), "casino");
    RtMatchDialog *dialog = rt_match_dialog_new(
        host->current, g_variant_get_boolean(casino) ? RT_AT_CASINO : RT_AT_CLASSIC);
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(set_up), host);
    rt_dialog_present_once(dialog, host->window);
}

static void play_again(const Host *host)
{
    const RtMatch again = rt_match_again(match_of(host));
    rt_turn_start_match(host->current, &again);
}

static void end_answered(const Host *host, int answer)
{
    if (answer == GO_AHEAD)
        rt_turn_start_match(host->current, &(RtMatch){.count = 0});
}

static void end(Host *host)
{
    const char *answers[] = {[CANCEL] = _("_Cancel"), [GO_AHEAD] = _("_End the Match"), NULL};
    if (!rt_match_turn(match_of(host)))
        end_answered(host, GO_AHEAD);
    else
        g_signal_connect_swapped(rt_dialog_ask(host->window, _("End the match without a winner?"),
                                               _("Everyone keeps their balance."), answers),
                                 "response", G_CALLBACK(end_answered), host);
}

static void drop_answered(const Host *host, int answer)
{
    if (answer == GO_AHEAD)
        rt_turn_drop_out(host->current);
}

static void drop_out(Host *host)
{
    const char *answers[] = {[CANCEL] = _("_Cancel"), [GO_AHEAD] = _("_Drop Out"), NULL};
    const RtEntrant *due = rt_match_turn(match_of(host));
    g_autofree char *question =
        due ? g_strdup_printf(_("Does %s drop out of the match?"), due->name) : NULL;
    if (due)
        g_signal_connect_swapped(
            rt_dialog_ask(host->window, question,
                          _("The others play on. Everyone keeps their balance."), answers),
            "response", G_CALLBACK(drop_answered), host);
}

static void follow_files(GSimpleActionGroup *actions)
{
    const Host *host = g_object_get_data(G_OBJECT(actions), "rt-host");
    const RtStore *store = rt_current_player_get_store(host->current);
    rt_actions_enable(actions, "new",
                      rt_accounts_roster(store)->count > 0 &&
                          !rt_synced_file_is_unreadable(rt_store_tables_file(store)));
}

void rt_match_actions_add(GtkApplicationWindow *window, RtCurrentPlayer *current)
{
    static const RtAction entries[] = {
        {"new", G_CALLBACK(ask_for_match)},
        {"again", G_CALLBACK(play_again)},
        {"end", G_CALLBACK(end)},
        {"drop-out", G_CALLBACK(drop_out)},
    };
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    Host *host = g_memdup2(&(Host){window, current}, sizeof(Host));
    g_object_set_data_full(G_OBJECT(actions), "rt-host", host, g_free);
    rt_actions_add(actions, entries, G_N_ELEMENTS(entries), host);
    gtk_widget_insert_action_group(GTK_WIDGET(window), "match", G_ACTION_GROUP(actions));
    g_signal_connect_object(current, "changed", G_CALLBACK(follow_files), actions,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(rt_store_tables_file(rt_current_player_get_store(current)), "status",
                            G_CALLBACK(follow_files), actions, G_CONNECT_SWAPPED);
    follow_files(actions);
}
