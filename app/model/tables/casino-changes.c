/* Changes a player's bets, and settles them by a roll. */
#include "model/tables/casino-changes.h"

#include "model/io/error.h"

#include <glib/gi18n.h>

/* Each change uses the name and only some of the rest. */
typedef struct {
    char name[RT_NAME_SIZE];
    RtBet bet;
    int dollars;
    RtBets before;
    RtBets after;
    RtDice dice;
} Request;

static void submit(RtStore *store, RtChangeFunc apply, const char *name, Request request)
{
    g_strlcpy(request.name, name, RT_NAME_SIZE);
    rt_store_change(store, RT_CHANGE(apply, request), NULL);
}

gboolean rt_casino_may_bet(RtValues *values, const char *name, RtTurn *turn, GError **error)
{
    g_autoptr(GError) why = NULL;
    if (rt_turn_find(values, name, RT_AT_CASINO, turn, &why) ||
        (turn->has_player && turn->blocker != RT_BLOCKER_OUT_OF_TURN &&
         turn->blocker != RT_BLOCKER_GONE && why->code != RT_ERROR_UNREADABLE))
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&why));
    return FALSE;
}

static gboolean stake(RtValues *values, gconstpointer data, GError **error)
{
    const Request *request = data;
    RtTurn turn;
    RtBets *bets = &turn.account.bets;
    if (!rt_casino_may_bet(values, request->name, &turn, error) ||
        !(request->dollars ? rt_bets_stake(bets, request->bet, request->dollars,
                                           turn.account.player.balance, error)
                           : rt_bets_take_down(bets, request->bet, error)))
        return FALSE;
    rt_tables_ensure(rt_change_tables(values), request->name)->bets = *bets;
    return TRUE;
}

void rt_casino_change_stake(RtStore *store, const char *name, RtBet bet, int dollars)
{
    submit(store, stake, name, (Request){.bet = bet, .dollars = dollars});
}

static gboolean replace(RtValues *values, gconstpointer data, GError **error)
{
    const Request *request = data;
    RtTurn turn;
    if (!rt_casino_may_bet(values, request->name, &turn, error))
        return FALSE;
    if (!rt_bets_equal(&turn.account.bets, &request->before) ||
        rt_bets_total(&request->after) > MAX(turn.account.player.balance, 0))
        return rt_refuse(error, _("The bets of %s have changed."), request->name);
    rt_tables_ensure(rt_change_tables(values), request->name)->bets = request->after;
    return TRUE;
}

void rt_casino_change_bets(RtStore *store, const RtAccount *account, const RtBets *bets)
{
    submit(store, replace, account->player.name,
           (Request){.before = account->bets, .after = *bets});
}

static gboolean remove_uncovered(RtValues *values, gconstpointer data, GError **error)
{
    const Request *request = data;
    RtAccount account;
    if (!rt_accounts_find(values, request->name, &account, error))
        return FALSE;
    if (rt_bets_total(&account.bets) > account.player.balance)
        rt_tables_ensure(rt_change_tables(values), request->name)->bets =
            (RtBets){.point = account.bets.point};
    return TRUE;
}

void rt_casino_change_uncovered(RtStore *store, const char *name)
{
    submit(store, remove_uncovered, name, (Request){.dollars = 0});
}

static gboolean roll(RtValues *values, gconstpointer data, GError **error)
{
    const Request *request = data;
    RtTurn turn;
    if (!rt_turn_find(values, request->name, RT_AT_CASINO, &turn, error))
        return FALSE;
    RtRoll played = {
        .table = RT_AT_CASINO, .point = turn.account.bets.point, .dice = request->dice};
    g_strlcpy(played.name, request->name, RT_NAME_SIZE);
    const gint64 dollars = rt_tables_play(rt_change_tables(values), &played);
    rt_history_count_casino_roll(rt_change_history(values, request->name), &turn.account.player,
                                 request->dice, dollars);
    if (dollars)
        rt_roster_credit(rt_change_roster(values), request->name, dollars, dollars, NULL);
    return TRUE;
}

void rt_casino_change_roll(RtStore *store, const char *name, RtDice dice)
{
    submit(store, roll, name, (Request){.dice = dice});
}
