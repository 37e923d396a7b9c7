/* Changes players, saving the files in an order that survives a crash between any two of them.
 *
 * The statistics are saved after the roster. After a crash in between, a point that was already
 * paid no longer matches the player's gain, and is dropped. A rename copies the statistics first,
 * so that they exist under both names.
 *
 * A roll that settles bets or counts for a match is noted in tables.ini with the player's gain,
 * then paid in the roster, then applied to tables.ini. So a note found after a crash was paid if
 * the gain differs. Roster changes wait for tables.ini, or the gain could return to the noted
 * one. */
#include "model/players/accounts.h"

#include "model/io/error.h"
#include "model/io/signals.h"
#include "model/players/profiles.h"
#include "model/players/table-changes.h"

#include <glib/gi18n.h>

typedef enum {
    ROLL,
    CASINO_ROLL,
    CARRY_POINT,
    TOP_UP,
    ADD,
    PREPARE_RENAME,
    RENAME,
    RESET,
    UNDO_RESET,
    REMOVE,
    UNDO_REMOVE,
    RESTORE
} Kind;

typedef struct {
    Kind kind;
    RtAccount account; /* before the change */
    gint64 balance;    /* this and `gain` are amounts to add */
    gint64 gain;
    RtOutcome outcome;
    RtDice dice;
    char new_name[RT_NAME_SIZE + 4]; /* has room for one character too many, which is refused */
} Entry;

static gboolean change_roster(gpointer roster, gconstpointer data, GError **error)
{
    const Entry *entry = data;
    const char *name = entry->account.player.name;
    if (entry->kind == ADD)
        return rt_roster_add(roster, entry->new_name, error);
    if (entry->kind == RENAME)
        return rt_roster_rename(roster, name, entry->new_name, error);
    if (entry->kind == REMOVE)
        return rt_roster_remove(roster, name, error);
    if (entry->kind == UNDO_REMOVE)
        return rt_roster_put_back(roster, &entry->account.player, entry->account.place, error);
    if (entry->kind != RESTORE)
        return rt_roster_credit(roster, name, entry->balance, entry->gain, error);
    rt_roster_restore(roster);
    return TRUE;
}

static gboolean change_histories(gpointer histories, gconstpointer data,
                                 G_GNUC_UNUSED GError **error)
{
    const Entry *entry = data;
    const RtPlayer *player = &entry->account.player;
    switch (entry->kind) {
    case ROLL:
        rt_history_count_roll(rt_histories_ensure(histories, player->name),
                              &entry->account.history.game, entry->outcome, player->balance);
        break;
    case CASINO_ROLL:
        rt_history_count_casino_roll(rt_histories_ensure(histories, player->name), player,
                                     entry->dice, entry->gain);
        break;
    case CARRY_POINT:
        rt_history_carry_point(rt_histories_ensure(histories, player->name), player->gain,
                               entry->gain);
        break;
    case TOP_UP:
        rt_history_note_balance(rt_histories_ensure(histories, player->name), player->balance);
        break;
    case PREPARE_RENAME: {
        const RtHistory copy = *rt_histories_ensure(histories, player->name);
        *rt_histories_ensure(histories, entry->new_name) = copy;
        break;
    }
    case ADD:
        g_hash_table_remove(histories, entry->new_name);
        break;
    case RENAME:
    case RESET:
        g_hash_table_remove(histories, player->name);
        break;
    case UNDO_RESET:
        rt_history_merge(rt_histories_ensure(histories, player->name), &entry->account.history);
        break;
    case UNDO_REMOVE:
        *rt_histories_ensure(histories, player->name) = entry->account.history;
        break;
    case REMOVE: /* the statistics are cleared only if the name is added again */
    case RESTORE:
        break;
    }
    return TRUE;
}

static RtChange change_of(const Entry *entry, RtReceipt *after)
{
    return (RtChange){.data = g_memdup2(entry, sizeof *entry), .free_data = g_free, .after = after};
}

static void submit_to_histories(RtStore *store, const Entry *entry, RtReceipt *after)
{
    rt_synced_file_change(rt_store_histories_file(store), change_histories, change_of(entry, after),
                          NULL);
}

static gboolean check_readable(RtSyncedFile *file, GError **error)
{
    return !rt_synced_file_is_unreadable(file) ||
           rt_refuse(error, "%s", rt_synced_file_get_error(file)->message);
}

/* Changes the roster and the statistics. The roster is saved after `after`, which may be NULL. */
static gboolean submit_after(RtStore *store, const Entry *entry, RtReceipt *after, GError **error)
{
    RT_HOLD_SIGNALS;
    RtSyncedFile *players = rt_store_roster_file(store);
    if (!check_readable(players, error))
        return FALSE;
    const gboolean changes_roster =
        (entry->kind != ROLL && entry->kind != CASINO_ROLL) || entry->gain;
    if (changes_roster) {
        RtChange change = change_of(entry, after);
        change.keep_copy = entry->kind == REMOVE;
        if (!rt_synced_file_change(players, change_roster, change, error))
            return FALSE;
    }
    submit_to_histories(store, entry, changes_roster ? rt_synced_file_get_latest(players) : NULL);
    return TRUE;
}

static gboolean submit(RtStore *store, const Entry *entry, GError **error)
{
    return submit_after(store, entry, rt_synced_file_get_latest(rt_store_tables_file(store)),
                        error);
}

static RtReceipt *last_roster_change(const RtStore *store)
{
    return rt_synced_file_get_latest(rt_store_roster_file(store));
}

const RtRoster *rt_accounts_roster(const RtStore *store)
{
    static const RtRoster empty = {0};
    return rt_synced_file_is_unreadable(rt_store_roster_file(store)) ? &empty
                                                                     : rt_store_get_roster(store);
}

gboolean rt_accounts_get(const RtStore *store, const char *name, RtAccount *account)
{
    const RtPlayer *player = rt_roster_find(rt_accounts_roster(store), name);
    if (!player)
        return FALSE;
    const RtHistory *history = rt_store_get_history(store, name);
    *account = (RtAccount){*player, history ? *history : (RtHistory){.games = 0},
                           (guint)(player - rt_accounts_roster(store)->players),
                           rt_tables_get(rt_store_get_tables(store), name)->bets};
    account->history.game = rt_history_unfinished_game(&account->history, player);
    return TRUE;
}

static gboolean look_up(const RtStore *store, const char *name, Entry *entry, GError **error)
{
    return rt_accounts_get(store, name, &entry->account) ||
           rt_refuse(error, _("%s is no longer on the roster."), name);
}

static void set_new_name(Entry *entry, const char *name)
{
    g_utf8_strncpy(entry->new_name, name, RT_NAME_MAX_CHARACTERS + 1);
}

/* Saves a roll that also changes tables.ini: a casino roll, or one that counts for a match. */
static void submit_with_tables(RtStore *store, const Entry *entry, RtTableKind table, int point)
{
    RtRoll roll = {
        .table = table, .point = point, .gain = entry->account.player.gain, .dice = entry->dice};
    g_strlcpy(roll.name, entry->account.player.name, RT_NAME_SIZE);
    (entry->gain ? rt_table_changes_note_roll : rt_table_changes_play)(store, &roll);
    const gboolean paid = submit(store, entry, NULL);
    if (entry->gain)
        rt_table_changes_finish_roll(store, paid, last_roster_change(store));
}

void rt_accounts_pay_roll(RtStore *store, const RtAccount *before, const RtGame *game,
                          RtOutcome outcome)
{
    const int dollars = rt_outcome_dollars(outcome);
    const Entry entry = {.kind = ROLL,
                         .account = {.player = before->player, .history = {.game = *game}},
                         .balance = dollars,
                         .gain = dollars,
                         .outcome = outcome,
                         .dice = game->rolls[game->n_rolls - 1]};
    const RtMatch *match = &rt_store_get_tables(store)->match;
    if (dollars && match->table == RT_AT_CLASSIC && rt_match_turn(match))
        submit_with_tables(store, &entry, RT_AT_CLASSIC, before->history.game.point);
    else
        submit(store, &entry, NULL);
}

void rt_accounts_pay_casino_roll(RtStore *store, const RtAccount *before,
                                 const RtSettlement *settlement)
{
    submit_with_tables(store,
                       &(Entry){.kind = CASINO_ROLL,
                                .account = *before,
                                .balance = settlement->dollars,
                                .gain = settlement->dollars,
                                .dice = settlement->dice},
                       RT_AT_CASINO, before->bets.point);
}

void rt_accounts_recover_roll(RtStore *store)
{
    RT_HOLD_SIGNALS;
    const RtRoll roll = rt_store_get_tables(store)->pending_roll;
    if (!*roll.name || rt_synced_file_is_unreadable(rt_store_roster_file(store)))
        return;
    Entry entry = {.kind = CARRY_POINT};
    const gboolean paid =
        rt_accounts_get(store, roll.name, &entry.account) && entry.account.player.gain != roll.gain;
    if (paid && roll.table == RT_AT_CASINO) {
        entry.gain = entry.account.player.gain - roll.gain;
        entry.account.player.gain = roll.gain;
        submit_to_histories(store, &entry, NULL);
    }
    rt_table_changes_finish_roll(store, paid, NULL);
}

gboolean rt_accounts_top_up(RtStore *store, const char *name, gint64 dollars, GError **error)
{
    g_return_val_if_fail(dollars >= 1 && dollars <= RT_TOP_UP_LIMIT, FALSE);
    Entry entry = {.kind = TOP_UP, .balance = dollars};
    return look_up(store, name, &entry, error) && submit(store, &entry, error);
}

gboolean rt_accounts_add(RtStore *store, const char *name, GError **error)
{
    RT_HOLD_SIGNALS;
    Entry entry = {.kind = ADD};
    set_new_name(&entry, name);
    if (!submit(store, &entry, error))
        return FALSE;
    rt_table_changes_forget(store, entry.new_name, last_roster_change(store));
    return TRUE;
}

gboolean rt_accounts_rename(RtStore *store, const char *name, const char *new_name, GError **error)
{
    RT_HOLD_SIGNALS;
    Entry entry = {.kind = PREPARE_RENAME};
    set_new_name(&entry, new_name);
    if (!look_up(store, name, &entry, error) ||
        !rt_roster_check_rename(rt_accounts_roster(store), name, entry.new_name, error))
        return FALSE;
    if (g_str_equal(name, entry.new_name))
        return TRUE;
    RtSyncedFile *histories = rt_store_histories_file(store);
    if (!check_readable(histories, error) || !check_readable(rt_store_records_file(store), error) ||
        !check_readable(rt_store_tables_file(store), error))
        return FALSE;

    const char *old_name = entry.account.player.name;
    submit_to_histories(store, &entry, NULL);
    RtReceipt *prepared = rt_profiles_note_rename(store, old_name, entry.new_name,
                                                  rt_synced_file_get_latest(histories));
    entry.kind = RENAME;
    if (!submit_after(store, &entry, prepared, error))
        return FALSE;
    rt_profiles_rename(
        store, old_name, entry.new_name,
        rt_table_changes_rename(store, old_name, entry.new_name, last_roster_change(store)));
    return TRUE;
}

gboolean rt_accounts_reset(RtStore *store, const char *name, RtAccount *before, GError **error)
{
    RT_HOLD_SIGNALS;
    Entry entry = {.kind = RESET};
    if (!look_up(store, name, &entry, error))
        return FALSE;
    *before = entry.account;
    entry.balance = RT_OPENING_BALANCE - before->player.balance;
    entry.gain = -before->player.gain;
    /* The bets are removed first, because the new balance may not cover them. */
    rt_table_changes_forget(store, before->player.name, NULL);
    return submit(store, &entry, error);
}

gboolean rt_accounts_undo_reset(RtStore *store, const RtAccount *before, GError **error)
{
    RT_HOLD_SIGNALS;
    static const RtBets none;
    const char *name = before->player.name;
    if (!submit(store,
                &(Entry){.kind = UNDO_RESET,
                         .account = *before,
                         .balance = before->player.balance - RT_OPENING_BALANCE,
                         .gain = before->player.gain},
                error))
        return FALSE;
    if (!rt_bets_equal(&before->bets, &none) &&
        rt_bets_equal(&rt_tables_get(rt_store_get_tables(store), name)->bets, &none))
        rt_table_changes_set(store, name, &before->bets, last_roster_change(store));
    return TRUE;
}

gboolean rt_accounts_remove(RtStore *store, const char *name, RtAccount *before, GError **error)
{
    Entry entry = {.kind = REMOVE};
    if (!look_up(store, name, &entry, error))
        return FALSE;
    *before = entry.account;
    return submit(store, &entry, error);
}

gboolean rt_accounts_undo_remove(RtStore *store, const RtAccount *before, GError **error)
{
    return submit(store, &(Entry){.kind = UNDO_REMOVE, .account = *before}, error);
}

void rt_accounts_restore(RtStore *store)
{
    submit(store, &(Entry){.kind = RESTORE}, NULL);
}
