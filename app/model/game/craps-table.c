/* The craps table. */
#include "model/game/craps-table.h"

enum {
    CHANGED,
    ROLLED,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

struct _RtCrapsTable {
    GObject parent;
    RtSeat *seat;
    RtStore *store;
    GRand *randomness;
    RtGame ended;
    char ended_for[RT_NAME_SIZE];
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
    const char *name = rt_seat_get_player(self->seat);
    RtScene scene = {0};
    scene.seated = rt_accounts_get(self->store, name, &scene.account);
    scene.outcome = g_str_equal(name, self->ended_for) ? self->outcome : RT_OUTCOME_OPEN;
    scene.game = scene.outcome == RT_OUTCOME_OPEN ? scene.account.history.game : self->ended;
    for (RtRankBy by = 0; by < RT_N_RANKINGS; by++)
        scene.top[by] = rt_roster_top_five(roster, by);
    return scene;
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
    g_strlcpy(self->ended_for, player->name, RT_NAME_SIZE);
    rt_seat_choose(self->seat, player->name);

    const RtScene after = rt_craps_table_get_scene(self);
    g_signal_emit(self, signals[ROLLED], 0, &before, &after);
    return TRUE;
}

void rt_craps_table_stop(RtCrapsTable *self)
{
    self->outcome = RT_OUTCOME_OPEN;
    tell_changed(self);
}

RtSeat *rt_craps_table_get_seat(RtCrapsTable *self)
{
    return self->seat;
}

RtCrapsTable *rt_craps_table_new(RtSeat *seat, GRand *randomness)
{
    RtCrapsTable *self = g_object_new(RT_TYPE_CRAPS_TABLE, NULL);
    self->seat = g_object_ref(seat);
    self->store = rt_seat_get_store(seat);
    self->randomness = randomness;
    g_signal_connect_object(seat, "chosen", G_CALLBACK(rt_craps_table_stop), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(seat, "changed", G_CALLBACK(tell_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(rt_store_histories_file(self->store), "changed",
                            G_CALLBACK(tell_changed), self, G_CONNECT_SWAPPED);
    return self;
}

static void rt_craps_table_finalize(GObject *object)
{
    RtCrapsTable *self = RT_CRAPS_TABLE(object);
    g_rand_free(self->randomness);
    g_object_unref(self->seat);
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
