/* The craps table. */
#include "model/game/craps-table.h"

#include "model/store/preferences.h"

enum {
    CHANGED,
    ROLLED,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

struct _RtCrapsTable {
    GObject parent;
    RtStore *store;
    GRand *randomness;
    RtUndoList *undo_list;
    char *name; /* of the player wanted; the first sits in while there is none such */
    RtGame ended;
    RtOutcome outcome;
    gboolean booking; /* a change to two files is half made */
};

G_DEFINE_FINAL_TYPE(RtCrapsTable, rt_craps_table, G_TYPE_OBJECT)

static void tell_changed(RtCrapsTable *self)
{
    if (!self->booking)
        g_signal_emit(self, signals[CHANGED], 0);
}

RtScene rt_craps_table_get_scene(RtCrapsTable *self)
{
    const RtRoster *roster = rt_accounts_roster(self->store);
    const gboolean wanted = rt_roster_find(roster, self->name) != NULL;
    RtScene scene = {0};
    scene.seated =
        roster->count &&
        rt_accounts_get(self->store, wanted ? self->name : roster->players[0].name, &scene.account);
    scene.outcome = wanted ? self->outcome : RT_OUTCOME_OPEN;
    scene.game = scene.outcome == RT_OUTCOME_OPEN ? scene.account.history.game : self->ended;
    for (RtRankBy by = 0; by < RT_N_RANKINGS; by++)
        scene.top[by] = rt_roster_top_five(roster, by);
    return scene;
}

static void remember_player(RtCrapsTable *self, const char *name, RtReceipt *after)
{
    g_autofree char *old = self->name;
    self->name = g_strdup(name);
    if (g_strcmp0(old, name) != 0)
        rt_preferences_set_after(rt_store_preferences_file(self->store), "player", name, after);
}

void rt_craps_table_seat(RtCrapsTable *self, const char *name)
{
    if (g_strcmp0(self->name, name) == 0)
        return;
    remember_player(self, name, NULL);
    rt_craps_table_stop(self);
}

gboolean rt_craps_table_rename(RtCrapsTable *self, const char *name, const char *new_name,
                               GError **error)
{
    const gboolean seated = g_strcmp0(self->name, name) == 0;
    self->booking = TRUE;
    const gboolean renamed = rt_accounts_rename(self->store, name, new_name, error);
    self->booking = FALSE;
    if (renamed)
        rt_undo_list_follow_rename(self->undo_list, name, new_name);
    if (renamed && seated)
        remember_player(self, new_name,
                        rt_synced_file_get_latest(rt_store_roster_file(self->store)));
    tell_changed(self);
    return renamed;
}

gboolean rt_craps_table_roll(RtCrapsTable *self)
{
    RtScene before = rt_craps_table_get_scene(self);
    const RtPlayer *player = &before.account.player;
    if (!before.seated || !rt_player_may_roll(player, NULL))
        return FALSE;
    before.game = before.account.history.game;
    before.outcome = RT_OUTCOME_OPEN;

    self->ended = before.game;
    self->outcome = rt_game_play(&self->ended, rt_dice_roll(self->randomness), player->gain);
    self->booking = TRUE;
    rt_accounts_book_roll(self->store, player, &self->ended, self->outcome);
    self->booking = FALSE;
    remember_player(self, player->name, NULL);

    const RtScene after = rt_craps_table_get_scene(self);
    g_signal_emit(self, signals[ROLLED], 0, &before, &after);
    return TRUE;
}

void rt_craps_table_stop(RtCrapsTable *self)
{
    self->outcome = RT_OUTCOME_OPEN;
    tell_changed(self);
}

RtStore *rt_craps_table_get_store(RtCrapsTable *self)
{
    return self->store;
}

RtUndoList *rt_craps_table_get_undo_list(RtCrapsTable *self)
{
    return self->undo_list;
}

RtCrapsTable *rt_craps_table_new(RtStore *store, GRand *randomness)
{
    RtCrapsTable *self = g_object_new(RT_TYPE_CRAPS_TABLE, NULL);
    self->store = store;
    self->randomness = randomness;
    self->undo_list = rt_undo_list_new(store);
    self->name = rt_preferences_get(rt_store_preferences_file(store), "player", NULL);
    g_signal_connect_object(rt_store_roster_file(store), "changed", G_CALLBACK(tell_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(rt_store_roster_file(store), "status", G_CALLBACK(tell_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(rt_store_histories_file(store), "changed", G_CALLBACK(tell_changed),
                            self, G_CONNECT_SWAPPED);
    return self;
}

static void rt_craps_table_finalize(GObject *object)
{
    RtCrapsTable *self = RT_CRAPS_TABLE(object);
    g_rand_free(self->randomness);
    rt_undo_list_free(self->undo_list);
    g_free(self->name);
    G_OBJECT_CLASS(rt_craps_table_parent_class)->finalize(object);
}

static void rt_craps_table_class_init(RtCrapsTableClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_craps_table_finalize;
    signals[CHANGED] = g_signal_new("changed", RT_TYPE_CRAPS_TABLE, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
    signals[ROLLED] = g_signal_new("rolled", RT_TYPE_CRAPS_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
}

static void rt_craps_table_init(G_GNUC_UNUSED RtCrapsTable *self)
{
}
