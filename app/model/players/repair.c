/* Finishes the changes that were interrupted when the game last ran. */
#include "model/players/repair.h"

#include "model/players/accounts.h"
#include "model/players/profiles.h"
#include "model/players/table-changes.h"
#include "model/store/preferences.h"

void rt_repair_store(RtStore *store)
{
    /* The game may have ended between saving a rename and saving who the current player is. */
    RtSyncedFile *preferences = rt_store_preferences_file(store);
    g_autofree char *player = rt_preferences_get(preferences, "player", NULL);
    const char *renamed = player ? rt_profiles_find_renamed(store, player) : NULL;
    if (renamed)
        rt_preferences_set(preferences, "player", renamed);
    rt_table_changes_recover_renames(store);
    rt_profiles_recover_renames(store);
    rt_accounts_recover_roll(store);
}
