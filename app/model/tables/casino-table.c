/* The casino table's model: placing and undoing bets, rolling, and the phases that show a roll. */
#include "model/tables/casino-table.h"

#include "model/io/signals.h"
#include "model/tables/casino-changes.h"

enum {
    PASSING_US = 2500000,
    UNDO_DEPTH = 200,
};

enum {
    CHANGED,
    ROLLED,
    LANDED,
    PASSED,
    TAKEN_DOWN,
    N_SIGNALS
};
static RtSignal signals[N_SIGNALS];

struct _RtCasinoTable {
    GObject parent;
    RtClassicTable *classic;
    RtCurrentPlayer *current;
    RtStore *store;
    RtClock clock;
    RtAlarm *alarm;
    GArray *undo_stack; /* of RtBets, oldest first */
    RtBets edited;      /* the bets after the last edit; if they differ, undo is cleared */
    char owner[RT_NAME_SIZE];
    RtCasinoRoll roll;
    RtCasinoPhase phase;
    gboolean rolling; /* set during a roll, whose changes are all signalled by "rolled" */
};

G_DEFINE_FINAL_TYPE(RtCasinoTable, rt_casino_table, G_TYPE_OBJECT)

RtTurn rt_casino_table_get_turn(RtCasinoTable *self)
{
    return rt_turn_get(self->current, RT_AT_CASINO);
}

RtClassicTable *rt_casino_table_get_classic(RtCasinoTable *self)
{
    return self->classic;
}

RtCurrentPlayer *rt_casino_table_get_current_player(RtCasinoTable *self)
{
    return self->current;
}

RtClock rt_casino_table_get_clock(RtCasinoTable *self)
{
    return self->clock;
}

void rt_casino_table_remove_uncovered_bets(RtCasinoTable *self)
{
    RT_HOLD_SIGNALS;
    const RtTables *tables = rt_store_get_tables(self->store);
    const RtRoster *roster = rt_accounts_roster(self->store);
    /* The bets are out of date until an earlier release's unfinished roll has been repaired. */
    if (*tables->pending_roll.name ||
        rt_synced_file_is_unreadable(rt_store_file(self->store, RT_FILE_TABLES)))
        return;
    for (const RtPlayer *player = roster->players; player < roster->players + roster->count;
         player++) {
        const RtPlayerBets *place = g_hash_table_lookup(tables->bets_by_player, player->name);
        const gint64 staked = place ? rt_bets_total(&place->bets) : 0;
        if (!staked || staked <= player->balance)
            continue;
        rt_casino_change_uncovered(self->store, player->name);
        rt_signal_emit(self, &signals[TAKEN_DOWN], player->name, staked);
    }
}

static void refresh(RtCasinoTable *self)
{
    if (self->rolling)
        return;
    rt_casino_table_remove_uncovered_bets(self);
    const char *name = rt_current_player_get_name(self->current);
    if (!g_str_equal(name, self->owner) ||
        !rt_bets_equal(&rt_tables_get(rt_store_get_tables(self->store), name)->bets, &self->edited))
        g_array_set_size(self->undo_stack, 0);
    rt_signal_emit(self, &signals[CHANGED]);
}

static gboolean may_bet(RtCasinoTable *self, RtTurn *turn, GError **error)
{
    return rt_casino_may_bet(rt_store_get_values(self->store),
                             rt_current_player_get_name(self->current), turn, error);
}

/* Call this before the bets become `bets`, or refresh() would take that for an outside change. */
static void expect_bets(RtCasinoTable *self, const RtTurn *turn, const RtBets *bets)
{
    self->edited = *bets;
    g_strlcpy(self->owner, turn->account.player.name, RT_NAME_SIZE);
}

static void expect_bets_with_undo(RtCasinoTable *self, const RtTurn *turn, const RtBets *bets)
{
    if (self->undo_stack->len == UNDO_DEPTH)
        g_array_remove_index(self->undo_stack, 0);
    g_array_append_val(self->undo_stack, turn->account.bets);
    expect_bets(self, turn, bets);
}

int rt_casino_table_stake(RtCasinoTable *self, RtBet bet, int chip, GError **error)
{
    g_return_val_if_fail(rt_bet_exists(bet) && chip > 0, 0);
    RtTurn turn;
    if (!may_bet(self, &turn, error))
        return 0;
    const gint64 balance = turn.account.player.balance;
    RtBets bets = turn.account.bets;
    const int room = rt_bets_max_stake(&bets, bet, balance, error);
    if (!room || !rt_bets_stake(&bets, bet, MIN(chip, room), balance, error))
        return 0;
    expect_bets_with_undo(self, &turn, &bets);
    rt_casino_change_stake(self->store, self->owner, bet, MIN(chip, room));
    return MIN(chip, room);
}

gboolean rt_casino_table_take_down(RtCasinoTable *self, RtBet bet, GError **error)
{
    RtTurn turn;
    if (!may_bet(self, &turn, error))
        return FALSE;
    RtBets bets = turn.account.bets;
    if (!rt_bets_take_down(&bets, bet, error))
        return FALSE;
    expect_bets_with_undo(self, &turn, &bets);
    rt_casino_change_stake(self->store, self->owner, bet, 0);
    return TRUE;
}

/* Puts the edit's result in `bets`. Returns whether the edit is allowed and changes anything. */
static gboolean try_edit(RtCasinoTable *self, RtTurn *turn, RtBetsEdit edit, RtBets *bets)
{
    if (!may_bet(self, turn, NULL))
        return FALSE;
    const RtPlayer *player = &turn->account.player;
    *bets = turn->account.bets;
    if (edit == RT_BETS_CLEAR)
        rt_bets_clear(bets);
    else if (edit == RT_BETS_REPEAT)
        rt_bets_repeat(bets, &rt_tables_get(rt_store_get_tables(self->store), player->name)->last,
                       player->balance);
    else if (self->undo_stack->len)
        *bets = g_array_index(self->undo_stack, RtBets, self->undo_stack->len - 1);
    return rt_bets_total(bets) <= MAX(player->balance, 0) &&
           !rt_bets_equal(bets, &turn->account.bets);
}

gboolean rt_casino_table_may_edit(RtCasinoTable *self, RtBetsEdit edit)
{
    RtTurn turn;
    RtBets bets;
    return try_edit(self, &turn, edit, &bets);
}

void rt_casino_table_edit(RtCasinoTable *self, RtBetsEdit edit)
{
    RtTurn turn;
    RtBets bets;
    if (!try_edit(self, &turn, edit, &bets))
        return;
    if (edit == RT_BETS_UNDO)
        g_array_set_size(self->undo_stack, self->undo_stack->len - 1);
    (edit == RT_BETS_UNDO ? expect_bets : expect_bets_with_undo)(self, &turn, &bets);
    rt_casino_change_bets(self->store, &turn.account, &bets);
}

gboolean rt_casino_table_roll(RtCasinoTable *self)
{
    RT_HOLD_SIGNALS;
    RtCasinoRoll roll = {.before = rt_casino_table_get_turn(self)};
    if (roll.before.blocker != RT_BLOCKER_NONE)
        return FALSE;
    RtBets bets = roll.before.account.bets;
    roll.settlement = rt_bets_settle(&bets, rt_classic_table_throw_dice(self->classic));
    g_array_set_size(self->undo_stack, 0);
    rt_alarm_cancel(self->alarm);

    self->rolling = TRUE;
    rt_casino_change_roll(self->store, roll.before.account.player.name, roll.settlement.dice);
    rt_current_player_choose(self->current, roll.before.account.player.name);
    roll.after = rt_casino_table_get_turn(self);
    rt_turn_pass_dice(self->current, RT_AT_CASINO);
    rt_classic_table_stop(self->classic);
    self->rolling = FALSE;
    self->roll = roll;
    self->phase = RT_CASINO_THROWING;
    rt_signal_emit(self, &signals[ROLLED]);
    return TRUE;
}

static void end_phase(gpointer data)
{
    RtCasinoTable *self = data;
    const gboolean landing = self->phase == RT_CASINO_THROWING;
    const char *shooter = self->roll.after.account.player.name;
    self->phase = landing && !g_str_equal(shooter, rt_current_player_get_name(self->current))
                      ? RT_CASINO_PASSING
                      : RT_CASINO_BETTING;
    if (self->phase == RT_CASINO_PASSING)
        rt_alarm_set(self->alarm, self->clock() + PASSING_US);
    else
        rt_alarm_cancel(self->alarm);
    rt_signal_emit(self, &signals[landing ? LANDED : PASSED]);
}

gboolean rt_casino_table_skip_ahead(RtCasinoTable *self)
{
    RT_HOLD_SIGNALS;
    const RtCasinoPhase before = self->phase;
    if (before != RT_CASINO_BETTING)
        end_phase(self);
    return before != RT_CASINO_PASSING && self->phase == RT_CASINO_BETTING;
}

const RtCasinoRoll *rt_casino_table_get_roll(RtCasinoTable *self)
{
    return &self->roll;
}

RtCasinoPhase rt_casino_table_get_phase(RtCasinoTable *self)
{
    return self->phase;
}

RtCasinoTable *rt_casino_table_new(RtClassicTable *classic, RtClock clock)
{
    RtCasinoTable *self = g_object_new(RT_TYPE_CASINO_TABLE, NULL);
    self->classic = g_object_ref(classic);
    self->current = rt_classic_table_get_current_player(classic);
    self->store = rt_current_player_get_store(self->current);
    self->clock = clock;
    self->alarm = rt_alarm_new(clock, end_phase, self);
    /* The classic table already follows the current player and every file that matters here. */
    rt_signal_follow(classic, "changed", G_CALLBACK(refresh), self);
    rt_signal_follow(classic, "rolled", G_CALLBACK(refresh), self);
    return self;
}

static void rt_casino_table_finalize(GObject *object)
{
    RtCasinoTable *self = RT_CASINO_TABLE(object);
    rt_alarm_free(self->alarm);
    g_array_unref(self->undo_stack);
    g_object_unref(self->classic);
    G_OBJECT_CLASS(rt_casino_table_parent_class)->finalize(object);
}

static void rt_casino_table_class_init(RtCasinoTableClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_casino_table_finalize;
    signals[CHANGED] = rt_signal_new(klass, "changed", 0);
    signals[ROLLED] = rt_signal_new(klass, "rolled", 0);
    signals[LANDED] = rt_signal_new(klass, "landed", 0);
    signals[PASSED] = rt_signal_new(klass, "passed", 0);
    signals[TAKEN_DOWN] = rt_signal_new(klass, "taken-down", 2, G_TYPE_STRING, G_TYPE_INT64);
}

static void rt_casino_table_init(RtCasinoTable *self)
{
    self->undo_stack = g_array_new(FALSE, FALSE, sizeof(RtBets));
}
