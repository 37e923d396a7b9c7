/* Changes the bets at the casino table, and settles them by a roll. */
#include "model/tables/casino-changes.h"

#include "model/io/error.h"

#include <glib/gi18n.h>

/* Each change uses the owner and only some of the rest. */
typedef struct {
    RtBetsOwner owner;
    RtBet bet;
    int dollars;
    RtBets before;
    RtBets after;
    RtDice dice;
} Request;

static void submit(RtStore *store, RtChangeFunc apply, Request request)
{
    rt_store_change(store, RT_CHANGE(apply, request), NULL);
}

/* A second copy of the game may have closed the match, or started another. */
static gboolean find_seat(RtValues *values, const RtBetsOwner *owner, RtTurn *turn, GError **error)
{
    const RtCasinoMatch *match = &rt_read_tables(values)->casino_match;
    if (!rt_values_check_readable(values, RT_FILE_TABLES, error))
        return FALSE;
    if (owner->seat >= (int)match->count ||
        !g_str_equal(match->seats[owner->seat].name, owner->name)) {
        rt_refuse(error, _("That match has been closed."));
        return FALSE;
    }
    return rt_turn_find_at_seat(values, (guint)owner->seat, turn, error);
}

static gboolean may_bet_at_seat(RtValues *values, const RtBetsOwner *owner, RtTurn *turn,
                                GError **error)
{
    if (!find_seat(values, owner, turn, error))
        return FALSE;
    const RtSeat *seat = &rt_read_tables(values)->casino_match.seats[owner->seat];
    if (seat->bettor != RT_BETTOR_PERSON)
        return rt_refuse(error, _("A bot places its own bets. Choose a person to bet for."));
    return !seat->out_after || rt_refuse(error, _("%s is out of the match."), seat->name);
}

gboolean rt_casino_may_bet(RtValues *values, const RtBetsOwner *owner, RtTurn *turn, GError **error)
{
    g_autoptr(GError) why = NULL;
    if (owner->seat != RT_NO_SEAT)
        return may_bet_at_seat(values, owner, turn, error);
    if (rt_turn_find(values, owner->name, RT_AT_CASINO, turn, &why) ||
        (turn->has_player && turn->blocker != RT_BLOCKER_OUT_OF_TURN &&
         turn->blocker != RT_BLOCKER_GONE && why->code != RT_ERROR_UNREADABLE))
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&why));
    return FALSE;
}

static void set_bets(RtValues *values, const RtBetsOwner *owner, const RtBets *bets)
{
    RtTables *tables = rt_change_tables(values);
    if (owner->seat == RT_NO_SEAT)
        rt_tables_ensure(tables, owner->name)->bets = *bets;
    else
        tables->casino_match.seats[owner->seat].bets = *bets;
}

static gboolean stake(RtValues *values, gconstpointer data, GError **error)
{
    const Request *request = data;
    RtTurn turn;
    RtBets *bets = &turn.account.bets;
    if (!rt_casino_may_bet(values, &request->owner, &turn, error) ||
        !(request->dollars ? rt_bets_stake(bets, request->bet, request->dollars,
                                           turn.account.player.balance, error)
                           : rt_bets_take_down(bets, request->bet, error)))
        return FALSE;
    set_bets(values, &request->owner, bets);
    return TRUE;
}

void rt_casino_change_stake(RtStore *store, const RtBetsOwner *owner, RtBet bet, int dollars)
{
    submit(store, stake, (Request){*owner, .bet = bet, .dollars = dollars});
}

static gboolean replace(RtValues *values, gconstpointer data, GError **error)
{
    const Request *request = data;
    RtTurn turn;
    if (!rt_casino_may_bet(values, &request->owner, &turn, error))
        return FALSE;
    if (!rt_bets_equal(&turn.account.bets, &request->before) ||
        rt_bets_total(&request->after) > MAX(turn.account.player.balance, 0))
        return rt_refuse(error, _("The bets of %s have changed."), request->owner.name);
    set_bets(values, &request->owner, &request->after);
    return TRUE;
}

void rt_casino_change_bets(RtStore *store, const RtBetsOwner *owner, const RtBets *before,
                           const RtBets *after)
{
    submit(store, replace, (Request){*owner, .before = *before, .after = *after});
}

static gboolean remove_uncovered(RtValues *values, gconstpointer data, GError **error)
{
    const Request *request = data;
    RtAccount account;
    if (!rt_accounts_find(values, request->owner.name, &account, error))
        return FALSE;
    if (rt_bets_total(&account.bets) > account.player.balance)
        set_bets(values, &request->owner, &(RtBets){.point = account.bets.point});
    return TRUE;
}

void rt_casino_change_uncovered(RtStore *store, const char *name)
{
    Request request = {.owner.seat = RT_NO_SEAT};
    g_strlcpy(request.owner.name, name, RT_NAME_SIZE);
    submit(store, remove_uncovered, request);
}

static gboolean roll_alone(RtValues *values, gconstpointer data, GError **error)
{
    const Request *request = data;
    const char *name = request->owner.name;
    RtTurn turn;
    if (!rt_turn_find(values, name, RT_AT_CASINO, &turn, error))
        return FALSE;
    RtRoll played = {
        .table = RT_AT_CASINO, .point = turn.account.bets.point, .dice = request->dice};
    g_strlcpy(played.name, name, RT_NAME_SIZE);
    const gint64 dollars = rt_tables_play(rt_change_tables(values), &played);
    rt_history_count_casino_roll(rt_change_history(values, name), &turn.account.player,
                                 request->dice, dollars);
    if (dollars)
        rt_roster_credit(rt_change_roster(values), name, dollars, dollars, NULL);
    return TRUE;
}

static gboolean roll_for_match(RtValues *values, gconstpointer data, GError **error)
{
    const Request *request = data;
    RtTurn turn;
    if (!find_seat(values, &request->owner, &turn, error))
        return FALSE;
    rt_casino_match_roll(&rt_change_tables(values)->casino_match, request->dice);
    return TRUE;
}

void rt_casino_change_roll(RtStore *store, const RtBetsOwner *owner, RtDice dice)
{
    submit(store, owner->seat == RT_NO_SEAT ? roll_alone : roll_for_match,
           (Request){*owner, .dice = dice});
}
