/* The classic craps table. */
#include "model/tables/craps-table.h"

#include "model/io/signals.h"

enum {
    CHANGED,
    ROLLED,
    N_SIGNALS
};
static RtSignal signals[N_SIGNALS];

struct _RtCrapsTable {
    GObject parent;
    RtSeat *seat;
    RtStore *store;
    GRand *randomness;
    RtGame ended;
    char ended_for[RT_NAME_SIZE]; /* who had the seat afterwards */
    char shooter[RT_NAME_SIZE];
    RtOutcome outcome;
    gboolean booking; /* a roll is being made, and "rolled" will stand for all its changes */
};

G_DEFINE_FINAL_TYPE(RtCrapsTable, rt_craps_table, G_TYPE_OBJECT)

static void tell_changed(RtCrapsTable *self)
{
    if (!self->booking)
        rt_signal_emit(self, &signals[CHANGED]);
}

RtScene rt_craps_table_get_scene(RtCrapsTable *self)
{
    const RtRoster *roster = rt_accounts_roster(self->store);
    const char *name = rt_seat_get_player(self->seat);
    RtScene scene = {.turn = rt_turn_get(self->seat, RT_AT_CLASSIC)};
    scene.outcome = g_str_equal(name, self->ended_for) ? self->outcome : RT_OUTCOME_OPEN;
    scene.game = scene.outcome == RT_OUTCOME_OPEN ? scene.turn.account.history.game : self->ended;
    if (scene.outcome != RT_OUTCOME_OPEN)
        g_strlcpy(scene.shooter, self->shooter, RT_NAME_SIZE);
    for (RtRankBy by = 0; by < RT_N_RANKINGS; by++)
        scene.top[by] = rt_roster_top_five(roster, by);
    return scene;
}

gboolean rt_craps_table_roll(RtCrapsTable *self)
{
    rt_accounts_mend_roll(self->store);
    RT_HOLD_SIGNALS;
    RtScene before = rt_craps_table_get_scene(self);
    const RtPlayer *player = &before.turn.account.player;
    if (before.turn.hitch != RT_HITCH_NONE)
        return FALSE;
    before.game = before.turn.account.history.game;
    before.outcome = RT_OUTCOME_OPEN;

    self->ended = before.game;
    const RtOutcome outcome =
        rt_game_play(&self->ended, rt_dice_roll(self->randomness), player->gain);
    self->booking = TRUE;
    rt_accounts_book_roll(self->store, &before.turn.account, &self->ended, outcome);
    rt_seat_choose(self->seat, player->name);
    rt_turn_pass_dice(self->seat, RT_AT_CLASSIC);
    self->booking = FALSE;
    self->outcome = outcome;
    g_strlcpy(self->ended_for, rt_seat_get_player(self->seat), RT_NAME_SIZE);
    g_strlcpy(self->shooter, rt_match_turn(&before.turn.match) ? player->name : "", RT_NAME_SIZE);

    const RtScene after = rt_craps_table_get_scene(self);
    rt_signal_emit(self, &signals[ROLLED], &before, &after);
    return TRUE;
}

void rt_craps_table_stop(RtCrapsTable *self)
{
    self->outcome = RT_OUTCOME_OPEN;
    tell_changed(self);
}

RtDice rt_craps_table_lend_dice(RtCrapsTable *self)
{
    return rt_dice_roll(self->randomness);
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
    rt_signal_follow(seat, "chosen", G_CALLBACK(rt_craps_table_stop), self);
    rt_signal_follow(seat, "changed", G_CALLBACK(tell_changed), self);
    rt_signal_follow(rt_store_histories_file(self->store), "changed", G_CALLBACK(tell_changed),
                     self);
    rt_signal_follow(rt_store_tables_file(self->store), "changed", G_CALLBACK(tell_changed), self);
    rt_signal_follow(rt_store_tables_file(self->store), "status", G_CALLBACK(tell_changed), self);
    return self;
}

static void rt_craps_table_finalize(GObject *object)
{
    RtCrapsTable *self = RT_CRAPS_TABLE(object);
    g_rand_free(self->randomness);
    g_object_unref(self->seat);
    G_OBJECT_CLASS(rt_craps_table_parent_class)->finalize(object);
}

static gpointer copy_scene(gpointer scene)
{
    return g_memdup2(scene, sizeof(RtScene));
}

static void rt_craps_table_class_init(RtCrapsTableClass *klass)
{
    const GType scene = g_boxed_type_register_static("RtScene", copy_scene, g_free);
    G_OBJECT_CLASS(klass)->finalize = rt_craps_table_finalize;
    signals[CHANGED] = rt_signal_new(klass, "changed", 0);
    signals[ROLLED] = rt_signal_new(klass, "rolled", 2, scene, scene);
}

static void rt_craps_table_init(G_GNUC_UNUSED RtCrapsTable *self)
{
}
