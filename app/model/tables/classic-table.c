/* The classic craps table's model: rolls the dice, and describes the table in snapshots. */
#include "model/tables/classic-table.h"

#include "model/io/signals.h"

enum {
    CHANGED,
    ROLLED,
    N_SIGNALS
};
static RtSignal signals[N_SIGNALS];

struct _RtClassicTable {
    GObject parent;
    RtCurrentPlayer *current;
    RtStore *store;
    GRand *randomness;
    RtGame ended;
    char ended_for[RT_NAME_SIZE]; /* the current player after the last roll */
    char shooter[RT_NAME_SIZE];
    RtOutcome outcome;
    gboolean rolling; /* set during a roll, whose changes are all signalled by "rolled" */
};

G_DEFINE_FINAL_TYPE(RtClassicTable, rt_classic_table, G_TYPE_OBJECT)

static void emit_changed(RtClassicTable *self)
{
    if (!self->rolling)
        rt_signal_emit(self, &signals[CHANGED]);
}

RtTableSnapshot rt_classic_table_get_snapshot(RtClassicTable *self)
{
    const RtRoster *roster = rt_accounts_roster(self->store);
    const char *name = rt_current_player_get_name(self->current);
    RtTableSnapshot snapshot = {.turn = rt_turn_get(self->current, RT_AT_CLASSIC)};
    snapshot.outcome = g_str_equal(name, self->ended_for) ? self->outcome : RT_OUTCOME_OPEN;
    snapshot.game =
        snapshot.outcome == RT_OUTCOME_OPEN ? snapshot.turn.account.history.game : self->ended;
    if (snapshot.outcome != RT_OUTCOME_OPEN)
        g_strlcpy(snapshot.shooter, self->shooter, RT_NAME_SIZE);
    for (RtRankBy by = 0; by < RT_N_RANKINGS; by++)
        snapshot.top[by] = rt_roster_top_five(roster, by);
    return snapshot;
}

typedef struct {
    char name[RT_NAME_SIZE];
    RtDice dice;
    RtGame game; /* as the player saw it, for when craps.ini cannot be read */
} Roll;

static gboolean play_roll(RtValues *values, gconstpointer data, GError **error)
{
    const Roll *roll = data;
    RtTurn turn;
    if (!rt_turn_find(values, roll->name, RT_AT_CLASSIC, &turn, error))
        return FALSE;
    const RtPlayer *player = &turn.account.player;
    RtGame game = rt_values_check_readable(values, RT_FILE_HISTORIES, NULL)
                      ? turn.account.history.game
                      : roll->game;
    const RtOutcome outcome = rt_game_play(&game, roll->dice, player->gain);
    const int dollars = rt_outcome_dollars(outcome);
    rt_history_count_roll(rt_change_history(values, roll->name), &game, outcome, player->balance);
    if (dollars)
        rt_roster_credit(rt_change_roster(values), roll->name, dollars, dollars, NULL);
    if (dollars && rt_match_turn(&turn.match))
        rt_match_count(&rt_change_tables(values)->match, roll->name, dollars, outcome);
    return TRUE;
}

gboolean rt_classic_table_roll(RtClassicTable *self)
{
    RT_HOLD_SIGNALS;
    RtTableSnapshot before = rt_classic_table_get_snapshot(self);
    const RtPlayer *player = &before.turn.account.player;
    if (before.turn.blocker != RT_BLOCKER_NONE)
        return FALSE;
    before.game = before.turn.account.history.game;
    before.outcome = RT_OUTCOME_OPEN;

    Roll roll = {.dice = rt_dice_roll(self->randomness), .game = before.game};
    g_strlcpy(roll.name, player->name, RT_NAME_SIZE);
    self->ended = before.game;
    const RtOutcome outcome = rt_game_play(&self->ended, roll.dice, player->gain);
    self->rolling = TRUE;
    rt_store_change(self->store, RT_CHANGE(play_roll, roll), NULL);
    rt_current_player_choose(self->current, player->name);
    rt_turn_pass_dice(self->current, RT_AT_CLASSIC);
    self->rolling = FALSE;
    self->outcome = outcome;
    g_strlcpy(self->ended_for, rt_current_player_get_name(self->current), RT_NAME_SIZE);
    g_strlcpy(self->shooter, rt_match_turn(&before.turn.match) ? player->name : "", RT_NAME_SIZE);

    const RtTableSnapshot after = rt_classic_table_get_snapshot(self);
    rt_signal_emit(self, &signals[ROLLED], &before, &after);
    return TRUE;
}

void rt_classic_table_stop(RtClassicTable *self)
{
    self->outcome = RT_OUTCOME_OPEN;
    emit_changed(self);
}

RtDice rt_classic_table_throw_dice(RtClassicTable *self)
{
    return rt_dice_roll(self->randomness);
}

RtCurrentPlayer *rt_classic_table_get_current_player(RtClassicTable *self)
{
    return self->current;
}

RtClassicTable *rt_classic_table_new(RtCurrentPlayer *current, GRand *randomness)
{
    RtClassicTable *self = g_object_new(RT_TYPE_CLASSIC_TABLE, NULL);
    self->current = g_object_ref(current);
    self->store = rt_current_player_get_store(current);
    self->randomness = randomness;
    rt_signal_follow(current, "chosen", G_CALLBACK(rt_classic_table_stop), self);
    rt_signal_follow(current, "changed", G_CALLBACK(emit_changed), self);
    rt_signal_follow(rt_store_file(self->store, RT_FILE_HISTORIES), "changed",
                     G_CALLBACK(emit_changed), self);
    rt_signal_follow(rt_store_file(self->store, RT_FILE_TABLES), "changed",
                     G_CALLBACK(emit_changed), self);
    rt_signal_follow(rt_store_file(self->store, RT_FILE_TABLES), "status", G_CALLBACK(emit_changed),
                     self);
    return self;
}

static void rt_classic_table_finalize(GObject *object)
{
    RtClassicTable *self = RT_CLASSIC_TABLE(object);
    g_rand_free(self->randomness);
    g_object_unref(self->current);
    G_OBJECT_CLASS(rt_classic_table_parent_class)->finalize(object);
}

static gpointer copy_snapshot(gpointer snapshot)
{
    return g_memdup2(snapshot, sizeof(RtTableSnapshot));
}

static void rt_classic_table_class_init(RtClassicTableClass *klass)
{
    const GType snapshot = g_boxed_type_register_static("RtTableSnapshot", copy_snapshot, g_free);
    G_OBJECT_CLASS(klass)->finalize = rt_classic_table_finalize;
    signals[CHANGED] = rt_signal_new(klass, "changed", 0);
    signals[ROLLED] = rt_signal_new(klass, "rolled", 2, snapshot, snapshot);
}

static void rt_classic_table_init(G_GNUC_UNUSED RtClassicTable *self)
{
}
