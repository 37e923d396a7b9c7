/* Tells the sample players whom nobody has used from real players. */
#include "model/players/samples.h"

gboolean rt_samples_is_unused(RtValues *values, const RtPlayer *player)
{
    for (RtStoreFile file = 0; file < RT_N_STORE_FILES; file++)
        if (file != RT_FILE_SCORES && !rt_values_check_readable(values, file, NULL))
            return FALSE;
    return rt_player_equals_a_sample(player) && !rt_read_history(values, player->name) &&
           !rt_tables_has_player(rt_read_tables(values), player->name) &&
           !rt_records_has_profile(rt_read_records(values), player->name);
}

guint rt_samples_count_unused(const RtStore *store)
{
    const RtRoster *roster = rt_store_get_roster(store);
    guint count = 0;
    for (guint i = 0; i < roster->count; i++)
        count += rt_samples_is_unused(rt_store_get_values(store), &roster->players[i]) != FALSE;
    return count;
}

const RtPlayer *rt_samples_find_seat(RtValues *values, const char *name)
{
    const RtRoster *roster = rt_read_roster(values);
    const RtPlayer *first = NULL;
    for (guint i = 0; i < roster->count; i++) {
        const RtPlayer *player = &roster->players[i];
        if (!rt_samples_is_unused(values, player))
            continue;
        if (rt_roster_names_match(player->name, name))
            return player;
        first = first ? first : player;
    }
    return roster->count >= RT_MOST_PLAYERS ? first : NULL;
}

void rt_samples_mark_used(RtValues *values, const char *name)
{
    if (rt_samples_is_unused(values, rt_roster_find(rt_read_roster(values), name)))
        rt_records_ensure_profile(rt_change_records(values), name);
}
