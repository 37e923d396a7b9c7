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
    gboolean renaming; /* holds back "changed" until every file has the new name */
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

static void set_chosen(RtCurrentPlayer *self, const char *name, RtReceipt *after)
{
    g_autofree char *old = self->chosen;
    self->chosen = g_strdup(name);
    rt_preferences_set_after(rt_store_preferences_file(self->store), "player", self->chosen, after);
}

void rt_current_player_choose(RtCurrentPlayer *self, const char *name)
{
    RT_HOLD_SIGNALS;
    if (g_strcmp0(self->chosen, name) == 0)
        return;
    const gboolean another = !g_str_equal(name, rt_current_player_get_name(self));
    set_chosen(self, name, NULL);
    if (another) {
        rt_signal_emit(self, &signals[CHOSEN]);
        emit_changed(self);
    }
}

gboolean rt_current_player_rename(RtCurrentPlayer *self, const char *name, const char *new_name,
                                  GError **error)
{
    RT_HOLD_SIGNALS;
    g_autofree char *old_name = g_strdup(name);
    self->renaming = TRUE;
    const gboolean renamed = rt_accounts_rename(self->store, old_name, new_name, error);
    self->renaming = FALSE;
    if (!renamed)
        return FALSE;
    if (g_strcmp0(self->chosen, old_name) == 0)
        set_chosen(self, new_name, rt_synced_file_get_latest(rt_store_roster_file(self->store)));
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
    rt_signal_follow(rt_store_records_file(store), "changed", G_CALLBACK(inherit_old_records),
                     self);
    rt_signal_follow(rt_store_roster_file(store), "changed", G_CALLBACK(emit_changed), self);
    rt_signal_follow(rt_store_roster_file(store), "status", G_CALLBACK(emit_changed), self);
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
