/* The actions that start and end a match. */
#include "craps/common/match-actions.h"

#include "craps/common/match-dialog.h"
#include "shell/actions.h"
#include "shell/dialogs.h"

#include <glib/gi18n.h>

enum {
    CANCEL,
    CONFIRM
};

typedef struct {
    GtkApplicationWindow *window;
    RtCasinoTable *casino;
    RtCurrentPlayer *current;
} Context;

static const RtMatch *match_of(const Context *ctx)
{
    return &rt_store_get_tables(rt_current_player_get_store(ctx->current))->match;
}

static const RtCasinoMatch *casino_match_of(const Context *ctx)
{
    return &rt_store_get_tables(rt_current_player_get_store(ctx->current))->casino_match;
}

static void show_match_table(const Context *ctx, int response)
{
    if (response == GTK_RESPONSE_OK)
        g_action_group_change_action_state(G_ACTION_GROUP(ctx->window), "casino",
                                           g_variant_new_boolean(casino_match_of(ctx)->count > 0));
}

static void ask_for_match(Context *ctx)
{
    g_autoptr(GVariant) casino =
        g_action_group_get_action_state(G_ACTION_GROUP(ctx->window), "casino");
    RtMatchDialog *dialog = rt_match_dialog_new(
        ctx->casino, g_variant_get_boolean(casino) ? RT_AT_CASINO : RT_AT_CLASSIC);
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(show_match_table), ctx);
    rt_dialog_present_once(dialog, ctx->window);
}

static void play_again(Context *ctx)
{
    const RtCasinoMatch *last = casino_match_of(ctx);
    const RtMatch again = rt_match_again(match_of(ctx));
    RtCasinoMatch opened;
    if (rt_casino_match_open(&opened, last->games, last->seats, last->count, NULL))
        rt_casino_table_start_match(ctx->casino, &opened);
    else if (again.table == RT_AT_CASINO)
        ask_for_match(ctx); /* an earlier release's match may have too many players for today's */
    else
        rt_turn_start_match(ctx->current, &again);
}

static void end_answered(const Context *ctx, int answer)
{
    if (answer == CONFIRM)
        rt_turn_start_match(ctx->current, &(RtMatch){.count = 0});
}

static void end(Context *ctx)
{
    const char *answers[] = {[CANCEL] = _("_Cancel"), [CONFIRM] = _("_End the Match"), NULL};
    if (!rt_match_turn(match_of(ctx)) && !rt_casino_match_is_running(casino_match_of(ctx)))
        end_answered(ctx, CONFIRM);
    else
        g_signal_connect_swapped(
            rt_dialog_ask(ctx->window, _("End the match without a winner?"),
                          casino_match_of(ctx)->count
                              ? _("The chips were only for this match. Nobody’s balance changes.")
                              : _("Everyone keeps their balance."),
                          answers),
            "response", G_CALLBACK(end_answered), ctx);
}

static void drop_answered(const Context *ctx, int answer)
{
    if (answer == CONFIRM)
        rt_turn_drop_out(ctx->current);
}

static void drop_out(Context *ctx)
{
    const char *answers[] = {[CANCEL] = _("_Cancel"), [CONFIRM] = _("_Drop Out"), NULL};
    const RtEntrant *due = rt_match_turn(match_of(ctx));
    g_autofree char *question =
        due ? g_strdup_printf(_("Does %s drop out of the match?"), due->name) : NULL;
    if (due)
        g_signal_connect_swapped(
            rt_dialog_ask(ctx->window, question,
                          _("The others play on. Everyone keeps their balance."), answers),
            "response", G_CALLBACK(drop_answered), ctx);
}

static void update_enabled(GSimpleActionGroup *actions)
{
    const Context *ctx = g_object_get_data(G_OBJECT(actions), "rt-host");
    const RtStore *store = rt_current_player_get_store(ctx->current);
    rt_actions_enable(actions, "new",
                      rt_accounts_roster(store)->count > 0 &&
                          !rt_synced_file_is_unreadable(rt_store_file(store, RT_FILE_TABLES)));
}

void rt_match_actions_add(GtkApplicationWindow *window, RtCasinoTable *casino)
{
    RtCurrentPlayer *current = rt_casino_table_get_current_player(casino);
    static const RtAction entries[] = {
        {"new", G_CALLBACK(ask_for_match)},
        {"again", G_CALLBACK(play_again)},
        {"end", G_CALLBACK(end)},
        {"drop-out", G_CALLBACK(drop_out)},
    };
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    Context *ctx = g_memdup2(&(Context){window, casino, current}, sizeof(Context));
    g_object_set_data_full(G_OBJECT(actions), "rt-host", ctx, g_free);
    rt_actions_add(actions, entries, G_N_ELEMENTS(entries), ctx);
    gtk_widget_insert_action_group(GTK_WIDGET(window), "match", G_ACTION_GROUP(actions));
    g_signal_connect_object(current, "changed", G_CALLBACK(update_enabled), actions,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(rt_store_file(rt_current_player_get_store(current), RT_FILE_TABLES),
                            "status", G_CALLBACK(update_enabled), actions, G_CONNECT_SWAPPED);
    update_enabled(actions);
}
