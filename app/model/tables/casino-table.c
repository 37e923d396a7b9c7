/* The casino table's model: placing and undoing bets, rolling, and the phases that show a roll. */
#include "model/tables/casino-table.h"

#include "model/io/signals.h"

enum {
    PASSING_US = 2500000,
    UNDO_DEPTH = 200,
};

enum {
    CHANGED,
    ROLLED,
    LANDED,
    PASSED,
    STARTED,
    TAKEN_DOWN,
    N_SIGNALS
};
static RtSignal signals[N_SIGNALS];

/* What one seat, or the current player, can undo. */
typedef struct {
    RtBetsOwner owner;
    GArray *earlier; /* of RtBets, oldest first */
    RtBets latest;   /* the bets after the last edit; if they differ now, undo is cleared */
} Edits;

struct _RtCasinoTable {
    GObject parent;
    RtClassicTable *classic;
    RtCurrentPlayer *current;
    RtStore *store;
    RtClock clock;
    RtAlarm *alarm;
    Edits edits[RT_MOST_SEATS];
    guint seat;
    RtCasinoRoll roll;
    RtCasinoPhase phase;
    gboolean rolling; /* set during a roll, whose changes are all signalled by "rolled" */
};

G_DEFINE_FINAL_TYPE(RtCasinoTable, rt_casino_table, G_TYPE_OBJECT)

static const RtCasinoMatch *match_of(RtCasinoTable *self)
{
    return &rt_store_get_tables(self->store)->casino_match;
}

static RtBetsOwner owner_of(RtCasinoTable *self)
{
    const RtCasinoMatch *match = match_of(self);
    RtBetsOwner owner = {.seat =
                             match->count ? (int)MIN(self->seat, match->count - 1) : RT_NO_SEAT};
    g_strlcpy(owner.name,
              match->count ? match->seats[owner.seat].name
                           : rt_current_player_get_name(self->current),
              RT_NAME_SIZE);
    return owner;
}

static Edits *edits_of(RtCasinoTable *self)
{
    return &self->edits[MAX(owner_of(self).seat, 0)];
}

static void forget_edits(RtCasinoTable *self)
{
    for (guint seat = 0; seat < RT_MOST_SEATS; seat++)
        g_array_set_size(self->edits[seat].earlier, 0);
}

static RtCasinoSnapshot take_snapshot(RtCasinoTable *self)
{
    const RtBetsOwner owner = owner_of(self);
    return rt_casino_snapshot_take(rt_store_get_values(self->store), &owner);
}

RtTurn rt_casino_table_get_turn(RtCasinoTable *self)
{
    return take_snapshot(self).turn;
}

RtCasinoSnapshot rt_casino_table_get_snapshot(RtCasinoTable *self)
{
    if (self->phase != RT_CASINO_BETTING)
        return self->phase == RT_CASINO_THROWING ? self->roll.before : self->roll.after;
    RtCasinoSnapshot now = take_snapshot(self);
    rt_casino_snapshot_keep_results(&now, &self->roll.after);
    return now;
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

static void choose_person_after(RtCasinoTable *self, guint seat)
{
    const int person = rt_casino_match_next_person(match_of(self), seat);
    self->seat = person < 0 ? MIN(self->seat, MAX(match_of(self)->count, 1) - 1) : (guint)person;
}

static void refresh(RtCasinoTable *self)
{
    if (self->rolling)
        return;
    rt_casino_table_remove_uncovered_bets(self);
    const RtBetsOwner owner = owner_of(self);
    const RtTurn turn = rt_casino_table_get_turn(self);
    const Edits *edits = edits_of(self);
    if (owner.seat != edits->owner.seat || !g_str_equal(owner.name, edits->owner.name) ||
        !rt_bets_equal(&turn.account.bets, &edits->latest))
        g_array_set_size(edits->earlier, 0);
    rt_signal_emit(self, &signals[CHANGED]);
}

gboolean rt_casino_table_choose_seat(RtCasinoTable *self, int seat)
{
    if (seat < 0 || seat >= (int)match_of(self)->count)
        return FALSE;
    self->seat = (guint)seat;
    refresh(self);
    return TRUE;
}

void rt_casino_table_start_match(RtCasinoTable *self, const RtCasinoMatch *match)
{
    RT_HOLD_SIGNALS;
    rt_casino_table_skip_ahead(self);
    rt_turn_start_casino_match(self->store, match);
    choose_person_after(self, match->count - 1);
    forget_edits(self);
    rt_signal_emit(self, &signals[STARTED]);
}

static gboolean may_bet(RtCasinoTable *self, RtTurn *turn, GError **error)
{
    const RtBetsOwner owner = owner_of(self);
    return rt_casino_may_bet(rt_store_get_values(self->store), &owner, turn, error);
}

/* Call this before the bets become `bets`, or refresh() would take that for an outside change. */
static void expect_bets(RtCasinoTable *self, const RtBets *bets)
{
    edits_of(self)->latest = *bets;
    edits_of(self)->owner = owner_of(self);
}

static void remember_for_undo(RtCasinoTable *self, const RtTurn *turn)
{
    GArray *earlier = edits_of(self)->earlier;
    if (earlier->len == UNDO_DEPTH)
        g_array_remove_index(earlier, 0);
    g_array_append_val(earlier, turn->account.bets);
}

int rt_casino_table_stake_exactly(RtCasinoTable *self, RtBet bet, int chip, GError **error)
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
    remember_for_undo(self, &turn);
    expect_bets(self, &bets);
    rt_casino_change_stake(self->store, &edits_of(self)->owner, bet, MIN(chip, room));
    return MIN(chip, room);
}

int rt_casino_table_stake(RtCasinoTable *self, RtBet bet, int chip, GError **error)
{
    g_return_val_if_fail(rt_bet_exists(bet) && chip > 0, 0);
    RtTurn turn;
    if (!may_bet(self, &turn, error))
        return 0;
    const int dollars =
        rt_bets_round_chip(&turn.account.bets, bet, chip, turn.account.player.balance, error);
    return dollars ? rt_casino_table_stake_exactly(self, bet, dollars, error) : 0;
}

gboolean rt_casino_table_take_down(RtCasinoTable *self, RtBet bet, GError **error)
{
    RtTurn turn;
    if (!may_bet(self, &turn, error))
        return FALSE;
    RtBets bets = turn.account.bets;
    if (!rt_bets_take_down(&bets, bet, error))
        return FALSE;
    remember_for_undo(self, &turn);
    expect_bets(self, &bets);
    rt_casino_change_stake(self->store, &edits_of(self)->owner, bet, 0);
    return TRUE;
}

/* Puts the edit's result in `bets`. Returns whether the edit is allowed and changes anything. */
static gboolean try_edit(RtCasinoTable *self, RtTurn *turn, RtBetsEdit edit, RtBets *bets)
{
    if (!may_bet(self, turn, NULL))
        return FALSE;
    const RtPlayer *player = &turn->account.player;
    const RtBets last = take_snapshot(self).last;
    const GArray *earlier = edits_of(self)->earlier;
    *bets = turn->account.bets;
    if (edit == RT_BETS_CLEAR)
        rt_bets_clear(bets);
    else if (edit == RT_BETS_REPEAT)
        rt_bets_repeat(bets, &last, player->balance);
    else if (edit == RT_BETS_FULL_ODDS)
        rt_bets_take_full_odds(bets, player->balance);
    else if (earlier->len)
        *bets = g_array_index(earlier, RtBets, earlier->len - 1);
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
        g_array_set_size(edits_of(self)->earlier, edits_of(self)->earlier->len - 1);
    else
        remember_for_undo(self, &turn);
    expect_bets(self, &bets);
    rt_casino_change_bets(self->store, &edits_of(self)->owner, &turn.account.bets, &bets);
}

gboolean rt_casino_table_roll(RtCasinoTable *self)
{
    RT_HOLD_SIGNALS;
    const RtBetsOwner owner = owner_of(self);
    const RtCasinoSnapshot before = take_snapshot(self);
    if (before.turn.blocker != RT_BLOCKER_NONE)
        return FALSE;
    const RtDice dice = rt_classic_table_throw_dice(self->classic);
    forget_edits(self);
    rt_alarm_cancel(self->alarm);

    self->rolling = TRUE;
    rt_casino_change_roll(self->store, &owner, dice);
    if (owner.seat == RT_NO_SEAT)
        rt_current_player_choose(self->current, owner.name);
    else if (rt_casino_match_is_running(match_of(self)) &&
             (match_of(self)->seats[owner.seat].out_after ||
              match_of(self)->seats[owner.seat].bettor != RT_BETTOR_PERSON))
        choose_person_after(self, (guint)owner.seat);
    self->roll = (RtCasinoRoll){before, take_snapshot(self)};
    rt_casino_snapshot_add_results(&self->roll.after, &before, dice);
    rt_turn_pass_dice(self->current, RT_AT_CASINO);
    rt_classic_table_stop(self->classic);
    self->rolling = FALSE;
    self->phase = RT_CASINO_THROWING;
    rt_signal_emit(self, &signals[ROLLED]);
    return TRUE;
}

static void end_phase(gpointer data)
{
    RtCasinoTable *self = data;
    const gboolean landing = self->phase == RT_CASINO_THROWING;
    const char *shooter = self->roll.after.turn.account.player.name;
    self->phase = landing && !self->roll.after.match.count &&
                          !g_str_equal(shooter, rt_current_player_get_name(self->current))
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
    choose_person_after(self, match_of(self)->count - 1);
    /* The classic table already follows the current player and every file that matters here. */
    rt_signal_follow(classic, "changed", G_CALLBACK(refresh), self);
    rt_signal_follow(classic, "rolled", G_CALLBACK(refresh), self);
    return self;
}

static void rt_casino_table_finalize(GObject *object)
{
    RtCasinoTable *self = RT_CASINO_TABLE(object);
    rt_alarm_free(self->alarm);
    for (guint seat = 0; seat < RT_MOST_SEATS; seat++)
        g_array_unref(self->edits[seat].earlier);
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
    signals[STARTED] = rt_signal_new(klass, "started", 0);
    signals[TAKEN_DOWN] = rt_signal_new(klass, "taken-down", 2, G_TYPE_STRING, G_TYPE_INT64);
}

static void rt_casino_table_init(RtCasinoTable *self)
{
    for (guint seat = 0; seat < RT_MOST_SEATS; seat++)
        self->edits[seat].earlier = g_array_new(FALSE, FALSE, sizeof(RtBets));
}
