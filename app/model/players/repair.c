/* Finishes a roll or a rename that an earlier release saved in only some of its files. */
#include "model/players/repair.h"

#include "model/players/renaming.h"
#include "model/store/preferences.h"

/* Returns the player's new name if a noted rename reached the roster; else NULL. */
static const char *find_renamed(RtValues *values, const char *name)
{
    const RtRoster *roster = rt_read_roster(values);
    const char *new_name = rt_records_get_profile(rt_read_records(values), name)->new_name;
    return rt_roster_find(roster, new_name) && !rt_roster_find(roster, name) ? new_name : NULL;
}

/* The statistics were copied to the new name before the note was made, so one copy is spare. */
static void finish_rename(RtValues *values, const char *name)
{
    const gboolean renamed = find_renamed(values, name) != NULL;
    RtProfile *profile = rt_records_ensure_profile(rt_change_records(values), name);
    g_autofree char *new_name = g_steal_pointer(&profile->new_name);
    if (renamed && rt_read_history(values, new_name))
        rt_forget_history(values, name);
    /* The bets may have been moved already, and must not be replaced by none. */
    if (renamed && !rt_tables_has_player(rt_read_tables(values), name))
        rt_records_rename(rt_change_records(values), name, new_name);
    else if (renamed)
        rt_renaming_move(values, name, new_name);
    else if (!rt_roster_find(rt_read_roster(values), new_name))
        rt_forget_history(values, new_name);
}

/* The note holds the gain from before the roll, so the roll was paid if the gain differs. The
 * roster counts as changed, so that no later command can alter the gain before this is saved. */
static void finish_roll(RtValues *values)
{
    RtTables *tables = rt_change_tables(values);
    const RtRoll roll = tables->pending_roll;
    const RtPlayer *player = rt_roster_find(rt_change_roster(values), roll.name);
    tables->pending_roll = (RtRoll){.gain = 0};
    if (!player || player->gain == roll.gain)
        return;
    rt_tables_play(tables, &roll);
    if (roll.table == RT_AT_CASINO)
        rt_history_carry_point(rt_change_history(values, roll.name), roll.gain,
                               player->gain - roll.gain);
}

static gboolean repair(RtValues *values, G_GNUC_UNUSED gconstpointer data, GError **error)
{
    if (!rt_values_check_readable(values, RT_FILE_ROSTER, error))
        return FALSE;
    const RtRecords *records = rt_read_records(values);
    g_autoptr(GList) names = g_hash_table_get_keys(records->profiles);
    g_autoptr(GPtrArray) noted = g_ptr_array_new_with_free_func(g_free);
    for (const GList *name = names; name; name = name->next)
        if (rt_records_get_profile(records, name->data)->new_name)
            g_ptr_array_add(noted, g_strdup(name->data));
    for (guint i = 0; i < noted->len; i++)
        finish_rename(values, noted->pdata[i]);
    if (*rt_read_tables(values)->pending_roll.name)
        finish_roll(values);
    return TRUE;
}

void rt_repair_store(RtStore *store)
{
    RtSyncedFile *preferences = rt_store_preferences_file(store);
    g_autofree char *player = rt_preferences_get(preferences, "player", NULL);
    const char *renamed = player ? find_renamed(rt_store_get_values(store), player) : NULL;
    if (renamed)
        rt_preferences_set(preferences, "player", renamed);
    rt_store_change(store, (RtChange){repair, NULL, g_free}, NULL);
}
