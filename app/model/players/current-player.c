/* Keeps track of the current player, and remembers the choice in the preferences. */
#include "model/players/current-player.h"

#include "model/io/signals.h"
#include "model/players/profiles.h"
#include "model/players/repair.h"
#include "model/store/preferences.h"

enum {
    CHOSEN,
    RENAMED,
    CHANGED,
    N_SIGNALS
};
static RtSignal signals[N_SIGNALS];

struct _RtCurrentPlayer {
    GObject parent;
    RtStore *store;
    char *chosen;      /* may be NULL, or a name that is not on the roster */
    gboolean renaming; /* holds back "changed" until `chosen` has the new name */
};

G_DEFINE_FINAL_TYPE(RtCurrentPlayer, rt_current_player, G_TYPE_OBJECT)

static void emit_changed(RtCurrentPlayer *self)
{
    if (!self->renaming)
        rt_signal_emit(self, &signals[CHANGED]);
}

const char *rt_current_player_get_name(RtCurrentPlayer *self)
{
    const RtRoster *roster = rt_accounts_roster(self->store);
    const RtPlayer *player = rt_roster_find(roster, self->chosen);
    if (player)
        return player->name;
    return roster->count ? roster->players[0].name : RT_GUEST;
}

static void set_chosen(RtCurrentPlayer *self, const char *name)
{
    g_autofree char *old = self->chosen;
    self->chosen = g_strdup(name);
    rt_preferences_set(rt_store_preferences_file(self->store), "player", self->chosen);
}

void rt_current_player_choose(RtCurrentPlayer *self, const char *name)
{
    RT_HOLD_SIGNALS;
    if (g_strcmp0(self->chosen, name) == 0)
        return;
    const gboolean another = !g_str_equal(name, rt_current_player_get_name(self));
    set_chosen(self, name);
    if (another) {
        rt_signal_emit(self, &signals[CHOSEN]);
        emit_changed(self);
    }
}

gboolean rt_current_player_rename(RtCurrentPlayer *self, const char *name, const char *new_name,
                                  RtFormerPlayer former, GError **error)
{
    RT_HOLD_SIGNALS;
    g_autofree char *old_name = g_strdup(name);
    g_autofree char *spare =
        rt_renaming_find_spare_name(rt_store_get_values(self->store), name, new_name);
    self->renaming = TRUE;
    const gboolean renamed = rt_renaming_rename(self->store, old_name, new_name, former, error);
    self->renaming = FALSE;
    if (!renamed)
        return FALSE;
    if (g_strcmp0(self->chosen, old_name) == 0)
        set_chosen(self, new_name);
    if (spare && former == RT_FORMER_KEEP_APART)
        rt_signal_emit(self, &signals[RENAMED], new_name, spare);
    rt_signal_emit(self, &signals[RENAMED], old_name, new_name);
    emit_changed(self);
    return TRUE;
}

/* Gives records of format version 1 to the current player. If that is the guest, the roster may
 * only be unreadable for now, so the records go to the player who was chosen last. */
static void inherit_old_records(RtCurrentPlayer *self)
{
    const char *player = rt_current_player_get_name(self);
    rt_profiles_inherit(self->store, g_str_equal(player, RT_GUEST) && self->chosen &&
                                             rt_table_check_name(self->chosen, NULL)
                                         ? self->chosen
                                         : player);
}

/* A file of an earlier release may also become readable, or be copied in, while the game runs. */
static void upgrade_files(RtCurrentPlayer *self)
{
    rt_repair_store(self->store);
    inherit_old_records(self);
}

RtStore *rt_current_player_get_store(RtCurrentPlayer *self)
{
    return self->store;
}

RtCurrentPlayer *rt_current_player_new(RtStore *store)
{
    RtCurrentPlayer *self = g_object_new(RT_TYPE_CURRENT_PLAYER, NULL);
    self->store = store;
    rt_repair_store(store);
    self->chosen = rt_preferences_get(rt_store_preferences_file(store), "player", NULL);
    inherit_old_records(self);
    RtSyncedFile *roster = rt_store_file(store, RT_FILE_ROSTER);
    rt_signal_follow(roster, "status", G_CALLBACK(upgrade_files), self);
    rt_signal_follow(rt_store_file(store, RT_FILE_TABLES), "changed", G_CALLBACK(upgrade_files),
                     self);
    rt_signal_follow(rt_store_file(store, RT_FILE_RECORDS), "changed", G_CALLBACK(upgrade_files),
                     self);
    rt_signal_follow(roster, "changed", G_CALLBACK(emit_changed), self);
    rt_signal_follow(roster, "status", G_CALLBACK(emit_changed), self);
    return self;
}

static void rt_current_player_finalize(GObject *object)
{
    g_free(RT_CURRENT_PLAYER(object)->chosen);
    G_OBJECT_CLASS(rt_current_player_parent_class)->finalize(object);
}

static void rt_current_player_class_init(RtCurrentPlayerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_current_player_finalize;
    signals[CHOSEN] = rt_signal_new(klass, "chosen", 0);
    signals[RENAMED] = rt_signal_new(klass, "renamed", 2, G_TYPE_STRING, G_TYPE_STRING);
    signals[CHANGED] = rt_signal_new(klass, "changed", 0);
}

static void rt_current_player_init(G_GNUC_UNUSED RtCurrentPlayer *self)
{
}
