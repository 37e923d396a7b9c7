/* Tops up, adds, resets and removes players. */
#include "model/players/accounts.h"

#include "model/io/error.h"
#include "model/players/samples.h"

#include <glib/gi18n.h>

const RtRoster *rt_accounts_roster(const RtStore *store)
{
    static const RtRoster empty = {0};
    return rt_synced_file_is_unreadable(rt_store_file(store, RT_FILE_ROSTER))
               ? &empty
               : rt_store_get_roster(store);
}

gboolean rt_accounts_find(RtValues *values, const char *name, RtAccount *account, GError **error)
{
    if (!rt_values_check_readable(values, RT_FILE_ROSTER, error))
        return FALSE;
    const RtRoster *roster = rt_read_roster(values);
    const RtPlayer *player = rt_roster_find(roster, name);
    if (!player) {
        rt_refuse(error, _("%s is no longer on the roster."), name);
        return FALSE;
    }
    const RtHistory *history = rt_read_history(values, name);
    *account = (RtAccount){*player, history ? *history : (RtHistory){.games = 0},
                           (guint)(player - roster->players),
                           rt_tables_get(rt_read_tables(values), name)->bets, history != NULL};
    account->history.game = rt_history_unfinished_game(&account->history, player);
    return TRUE;
}

gboolean rt_accounts_get(const RtStore *store, const char *name, RtAccount *account)
{
    return rt_accounts_find(rt_store_get_values(store), name, account, NULL);
}

typedef struct {
    char name[RT_NAME_SIZE];
    gint64 dollars;
} TopUp;

static gboolean top_up(RtValues *values, gconstpointer data, GError **error)
{
    const TopUp *request = data;
    RtAccount account;
    if (!rt_accounts_find(values, request->name, &account, error) ||
        !rt_roster_credit(rt_change_roster(values), request->name, request->dollars, 0, error))
        return FALSE;
    rt_history_note_balance(rt_change_history(values, request->name), account.player.balance);
    return TRUE;
}

gboolean rt_accounts_top_up(RtStore *store, const char *name, gint64 dollars, GError **error)
{
    g_return_val_if_fail(dollars >= 1 && dollars <= RT_TOP_UP_LIMIT, FALSE);
    TopUp request = {.dollars = dollars};
    g_strlcpy(request.name, name, RT_NAME_SIZE);
    return rt_store_change(store, RT_CHANGE(top_up, request), error);
}

static void forget_craps(RtValues *values, const char *name)
{
    rt_forget_history(values, name);
    if (g_hash_table_contains(rt_read_tables(values)->bets_by_player, name))
        g_hash_table_remove(rt_change_tables(values)->bets_by_player, name);
}

static gboolean take_seat(RtValues *values, const RtPlayer *sample, const char *name,
                          GError **error)
{
    const RtPlayer leaving = *sample;
    RtRoster *roster = rt_change_roster(values);
    if (!rt_roster_rename(roster, leaving.name, name, error))
        return FALSE;
    return rt_roster_credit(roster, name, RT_OPENING_BALANCE - leaving.balance, -leaving.gain,
                            error);
}

static gboolean add(RtValues *values, gconstpointer name, GError **error)
{
    if (!rt_values_check_readable(values, RT_FILE_ROSTER, error))
        return FALSE;
    const RtPlayer *sample = rt_samples_find_seat(values, name);
    if (!(sample ? take_seat(values, sample, name, error)
                 : rt_roster_add(rt_change_roster(values), name, error)))
        return FALSE;
    forget_craps(values, name);
    rt_samples_mark_used(values, name);
    return TRUE;
}

gboolean rt_accounts_add(RtStore *store, const char *name, GError **error)
{
    return rt_store_change(store, (RtChange){add, g_strdup(name), g_free}, error);
}

static gboolean reset(RtValues *values, gconstpointer name, GError **error)
{
    RtAccount account;
    if (!rt_accounts_find(values, name, &account, error) ||
        !rt_values_check_readable(values, RT_FILE_HISTORIES, error) ||
        !rt_values_check_readable(values, RT_FILE_TABLES, error))
        return FALSE;
    RtPlayer *player = rt_roster_find(rt_change_roster(values), name);
    player->balance = RT_OPENING_BALANCE;
    player->gain = 0;
    forget_craps(values, name);
    rt_samples_mark_used(values, name);
    return TRUE;
}

gboolean rt_accounts_reset(RtStore *store, const char *name, RtAccount *before, GError **error)
{
    rt_accounts_get(store, name, before);
    return rt_store_change(store, (RtChange){reset, g_strdup(name), g_free}, error);
}

/* Bets that the player has made since are kept instead. */
static void put_back_bets(RtValues *values, const RtAccount *before)
{
    static const RtBets none;
    const char *name = before->player.name;
    if (!rt_bets_equal(&before->bets, &none) &&
        rt_bets_equal(&rt_tables_get(rt_read_tables(values), name)->bets, &none))
        rt_tables_ensure(rt_change_tables(values), name)->bets = before->bets;
}

static gboolean undo_reset(RtValues *values, gconstpointer data, GError **error)
{
    const RtAccount *before = data;
    const RtPlayer *player = &before->player;
    if (!rt_values_check_readable(values, RT_FILE_ROSTER, error) ||
        !rt_roster_credit(rt_change_roster(values), player->name,
                          player->balance - RT_OPENING_BALANCE, player->gain, error))
        return FALSE;
    rt_history_merge(rt_change_history(values, player->name), &before->history);
    put_back_bets(values, before);
    return TRUE;
}

gboolean rt_accounts_undo_reset(RtStore *store, const RtAccount *before, GError **error)
{
    return rt_store_change(store, RT_CHANGE(undo_reset, *before), error);
}

/* The statistics and the bets are cleared only if the name is added again. */
static gboolean remove_player(RtValues *values, gconstpointer name, GError **error)
{
    rt_values_keep_copy(values, RT_FILE_ROSTER);
    return rt_values_check_readable(values, RT_FILE_ROSTER, error) &&
           rt_roster_remove(rt_change_roster(values), name, error);
}

gboolean rt_accounts_remove(RtStore *store, const char *name, RtAccount *before, GError **error)
{
    rt_accounts_get(store, name, before);
    return rt_store_change(store, (RtChange){remove_player, g_strdup(name), g_free}, error);
}

static gboolean undo_remove(RtValues *values, gconstpointer data, GError **error)
{
    const RtAccount *before = data;
    if (!rt_values_check_readable(values, RT_FILE_ROSTER, error) ||
        !rt_roster_put_back(rt_change_roster(values), &before->player, before->place, error))
        return FALSE;
    /* An empty history would make an unused sample look used. */
    if (before->has_history)
        *rt_change_history(values, before->player.name) = before->history;
    else
        rt_forget_history(values, before->player.name);
    put_back_bets(values, before);
    return TRUE;
}

gboolean rt_accounts_undo_remove(RtStore *store, const RtAccount *before, GError **error)
{
    return rt_store_change(store, RT_CHANGE(undo_remove, *before), error);
}

static gboolean restore(RtValues *values, G_GNUC_UNUSED gconstpointer data, GError **error)
{
    if (!rt_values_check_readable(values, RT_FILE_ROSTER, error))
        return FALSE;
    rt_roster_restore(rt_change_roster(values));
    return TRUE;
}

void rt_accounts_restore(RtStore *store)
{
    rt_store_change(store, (RtChange){restore, NULL, g_free}, NULL);
}
