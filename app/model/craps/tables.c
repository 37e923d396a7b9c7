/* The state of the craps tables: the bets and the match. */
#include "model/craps/tables.h"

RtTables *rt_tables_new(void)
{
    RtTables *tables = g_new0(RtTables, 1);
    tables->bets_by_player = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return tables;
}

void rt_tables_free(RtTables *tables)
{
    g_hash_table_unref(tables->bets_by_player);
    g_free(tables);
}

const RtPlayerBets *rt_tables_get(const RtTables *tables, const char *name)
{
    static const RtPlayerBets empty;
    const RtPlayerBets *player = g_hash_table_lookup(tables->bets_by_player, name);
    return player ? player : &empty;
}

RtPlayerBets *rt_tables_ensure(RtTables *tables, const char *name)
{
    if (!g_hash_table_contains(tables->bets_by_player, name))
        g_hash_table_insert(tables->bets_by_player, g_strdup(name), g_new0(RtPlayerBets, 1));
    return g_hash_table_lookup(tables->bets_by_player, name);
}

gboolean rt_tables_has_player(const RtTables *tables, const char *name)
{
    return g_hash_table_contains(tables->bets_by_player, name) ||
           rt_match_find(&tables->match, name) ||
           rt_casino_match_find(&tables->casino_match, RT_BETTOR_PERSON, name) >= 0 ||
           g_str_equal(tables->pending_roll.name, name);
}

gint64 rt_tables_play(RtTables *tables, const RtRoll *roll)
{
    const RtOutcome outcome = rt_roll_outcome(roll->point, rt_dice_sum(roll->dice));
    gint64 dollars = rt_outcome_dollars(outcome);
    if (roll->table == RT_AT_CASINO) {
        RtPlayerBets *player = rt_tables_ensure(tables, roll->name);
        if (rt_bets_total(&player->bets))
            player->last = player->bets;
        rt_recent_rolls_add(&player->recent, (RtPastRoll){roll->dice, player->bets.point});
        dollars = rt_bets_settle(&player->bets, roll->dice).dollars;
    }
    if (tables->match.table == roll->table)
        rt_match_count(&tables->match, roll->name, dollars, outcome);
    return dollars;
}

void rt_tables_rename(RtTables *tables, const char *name, const char *new_name)
{
    g_autofree gpointer old_name = NULL;
    gpointer bets = NULL;
    if (g_hash_table_steal_extended(tables->bets_by_player, name, &old_name, &bets))
        g_hash_table_insert(tables->bets_by_player, g_strdup(new_name), bets);
    else
        g_hash_table_remove(tables->bets_by_player, new_name);
    rt_match_rename(&tables->match, name, new_name);
    rt_casino_match_rename(&tables->casino_match, name, new_name);
    if (g_str_equal(tables->pending_roll.name, name))
        g_strlcpy(tables->pending_roll.name, new_name, RT_NAME_SIZE);
}
