/* Makes every change to tables.ini, which holds the casino bets and the match. */
#include "model/players/table-changes.h"

#include "model/io/error.h"
#include "model/players/profiles.h"

#include <glib/gi18n.h>

typedef enum {
    SET_BETS,
    PLAY,
    NOTE_ROLL,
    FINISH_ROLL,
    FORGET_ROLL,
    SET_MATCH,
    DROP_OUT,
    RENAME,
    FORGET_PLAYER,
} Kind;

typedef struct {
    Kind kind;
    RtRoll roll;   /* roll.name is the player, for every kind of change */
    RtBets before; /* the player's bets when the change was requested */
    RtBets bets;
    RtMatch match;
    char new_name[RT_NAME_SIZE];
} Entry;

static gboolean change_tables(gpointer value, gconstpointer data, GError **error)
{
    RtTables *tables = value;
    const Entry *entry = data;
    const char *name = entry->roll.name;
    const gboolean depends_on_bets =
        entry->kind == SET_BETS || entry->kind == PLAY || entry->kind == NOTE_ROLL;
    if (depends_on_bets && !rt_bets_equal(&rt_tables_get(tables, name)->bets, &entry->before))
        return rt_refuse(error, _("The bets of %s have changed."), name);
    switch (entry->kind) {
    case SET_BETS:
        rt_tables_ensure(tables, name)->bets = entry->bets;
        break;
    case PLAY:
        rt_tables_play(tables, &entry->roll);
        break;
    case NOTE_ROLL:
        tables->pending_roll = entry->roll;
        break;
    case FINISH_ROLL:
    case FORGET_ROLL:
        if (entry->kind == FINISH_ROLL && *tables->pending_roll.name)
            rt_tables_play(tables, &tables->pending_roll);
        tables->pending_roll = (RtRoll){.gain = 0};
        break;
    case SET_MATCH:
        tables->match = entry->match;
        break;
    case DROP_OUT:
        rt_match_drop_out(&tables->match, name);
        break;
    case RENAME:
        if (rt_tables_has_player(tables, name))
            rt_tables_rename(tables, name, entry->new_name);
        else
            g_hash_table_remove(tables->bets_by_player, entry->new_name);
        break;
    case FORGET_PLAYER:
        g_hash_table_remove(tables->bets_by_player, name);
        break;
    }
    return TRUE;
}

static void submit(RtStore *store, const Entry *entry, const char *name, RtReceipt *after)
{
    Entry *copy = g_memdup2(entry, sizeof *entry);
    g_strlcpy(copy->roll.name, name, RT_NAME_SIZE);
    copy->before = rt_tables_get(rt_store_get_tables(store), name)->bets;
    rt_synced_file_change(rt_store_tables_file(store), change_tables,
                          (RtChange){.data = copy, .free_data = g_free, .after = after}, NULL);
}

void rt_table_changes_set(RtStore *store, const char *name, const RtBets *bets, RtReceipt *after)
{
    submit(store, &(Entry){SET_BETS, .bets = *bets}, name, after);
}

void rt_table_changes_set_match(RtStore *store, const RtMatch *match)
{
    submit(store, &(Entry){SET_MATCH, .match = *match}, "", NULL);
}

void rt_table_changes_drop_out(RtStore *store, const char *name)
{
    submit(store, &(Entry){.kind = DROP_OUT}, name, NULL);
}

void rt_table_changes_play(RtStore *store, const RtRoll *roll)
{
    submit(store, &(Entry){PLAY, .roll = *roll}, roll->name, NULL);
}

void rt_table_changes_note_roll(RtStore *store, const RtRoll *roll)
{
    /* The note waits for the roster, because the gain in it must be the one on disk. */
    submit(store, &(Entry){NOTE_ROLL, .roll = *roll}, roll->name,
           rt_synced_file_get_latest(rt_store_roster_file(store)));
}

void rt_table_changes_finish_roll(RtStore *store, gboolean paid, RtReceipt *after)
{
    submit(store, &(Entry){.kind = paid ? FINISH_ROLL : FORGET_ROLL}, "", after);
}

RtReceipt *rt_table_changes_rename(RtStore *store, const char *name, const char *new_name,
                                   RtReceipt *after)
{
    const RtTables *tables = rt_store_get_tables(store);
    if (!rt_tables_has_player(tables, name) && !rt_tables_has_player(tables, new_name))
        return after;
    Entry entry = {.kind = RENAME};
    g_strlcpy(entry.new_name, new_name, RT_NAME_SIZE);
    submit(store, &entry, name, after);
    return rt_synced_file_get_latest(rt_store_tables_file(store));
}

void rt_table_changes_forget(RtStore *store, const char *name, RtReceipt *after)
{
    if (rt_tables_has_player(rt_store_get_tables(store), name))
        submit(store, &(Entry){.kind = FORGET_PLAYER}, name, after);
}

void rt_table_changes_recover_renames(RtStore *store)
{
    g_autoptr(GList) names = g_hash_table_get_keys(rt_store_get_records(store)->profiles);
    for (const GList *name = names; name; name = name->next) {
        const char *new_name = rt_profiles_find_renamed(store, name->data);
        if (new_name && rt_tables_has_player(rt_store_get_tables(store), name->data))
            rt_table_changes_rename(store, name->data, new_name, NULL);
    }
}
