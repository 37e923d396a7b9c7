/* Works out whether the current player may roll, and passes the dice on in a match. */
#include "model/tables/turn.h"

#include "model/io/error.h"
#include "model/io/signals.h"
#include "model/players/table-changes.h"

#include <glib/gi18n.h>

static RtRollBlocker blocker_of_match(const RtStore *store, const RtTurn *turn, GError **why)
{
    const RtEntrant *due = rt_match_turn(&turn->match);
    if (rt_match_winner(&turn->match)) {
        rt_refuse(why, _("The match is over. Have a rematch, or close it to play on."));
        return RT_BLOCKER_MATCH_OVER;
    }
    if (!due || g_str_equal(due->name, turn->account.player.name))
        return RT_BLOCKER_NONE;
    if (rt_roster_find(rt_accounts_roster(store), due->name)) {
        rt_refuse(why, _("The match is waiting for %s."), due->name);
        return RT_BLOCKER_OUT_OF_TURN;
    }
    rt_refuse(why, _("%s is no longer on the roster."), due->name);
    return RT_BLOCKER_GONE;
}

static RtRollBlocker blocker_at_classic(const RtAccount *account, GError **why)
{
    if (!rt_player_may_roll(&account->player, why))
        return account->player.balance <= 0 ? RT_BLOCKER_BROKE : RT_BLOCKER_BARRED;
    if (account->player.balance - rt_bets_total(&account->bets) >= RT_LOSS_DOLLARS)
        return RT_BLOCKER_NONE;
    rt_refuse(why, _("%s has staked everything at the casino table. Top up to play here."),
              account->player.name);
    return RT_BLOCKER_BROKE;
}

/* A game that has begun can be played to its end, even with no money. */
static RtRollBlocker blocker_at_casino(const RtAccount *account, GError **why)
{
    const gint64 staked = rt_bets_total(&account->bets);
    if (staked || account->bets.point != RT_NO_POINT) {
        const gint64 win = rt_bets_best_win(&account->bets);
        return rt_player_may_risk(&account->player, win, staked, why) ? RT_BLOCKER_NONE
                                                                      : RT_BLOCKER_BARRED;
    }
    if (account->player.balance <= 0 && !rt_player_may_roll(&account->player, why))
        return RT_BLOCKER_BROKE;
    rt_refuse(why, _("Place a bet first. The pass line is where to start."));
    return RT_BLOCKER_NO_BET;
}

static RtRollBlocker find_blocker(const RtStore *store, const RtTurn *turn, RtTableKind table,
                                  GError **why)
{
    if (rt_synced_file_is_unreadable(rt_store_roster_file(store))) {
        rt_refuse(why, _("Craps waits until the players can be read."));
        return RT_BLOCKER_BARRED;
    }
    if (!turn->has_player) {
        rt_refuse(why, _("There are no players."));
        return RT_BLOCKER_NOBODY;
    }
    if (rt_synced_file_is_unreadable(rt_store_tables_file(store)) &&
        (table == RT_AT_CASINO || rt_match_turn(&turn->match))) {
        rt_refuse(why, _("This table waits until the bets and the match can be read."));
        return RT_BLOCKER_BARRED;
    }
    const RtRollBlocker blocker = blocker_of_match(store, turn, why);
    if (blocker != RT_BLOCKER_NONE)
        return blocker;
    return (table == RT_AT_CLASSIC ? blocker_at_classic : blocker_at_casino)(&turn->account, why);
}

RtTurn rt_turn_get(RtCurrentPlayer *current, RtTableKind table)
{
    const RtStore *store = rt_current_player_get_store(current);
    RtTurn turn = {0};
    g_autoptr(GError) why = NULL;
    turn.has_player = rt_accounts_get(store, rt_current_player_get_name(current), &turn.account);
    if (rt_store_get_tables(store)->match.table == table)
        turn.match = rt_store_get_tables(store)->match;
    turn.blocker = find_blocker(store, &turn, table, &why);
    g_strlcpy(turn.reason, why ? why->message : "", sizeof turn.reason);
    return turn;
}

void rt_turn_pass_dice(RtCurrentPlayer *current, RtTableKind table)
{
    const RtStore *store = rt_current_player_get_store(current);
    const RtMatch match = rt_store_get_tables(store)->match;
    const RtEntrant *due = rt_match_turn(&match);
    if (due && match.table == table && rt_roster_find(rt_accounts_roster(store), due->name))
        rt_current_player_choose(current, due->name);
}

void rt_turn_start_match(RtCurrentPlayer *current, const RtMatch *match)
{
    RT_HOLD_SIGNALS;
    rt_table_changes_set_match(rt_current_player_get_store(current), match);
    rt_turn_pass_dice(current, match->table);
}

void rt_turn_drop_out(RtCurrentPlayer *current)
{
    RT_HOLD_SIGNALS;
    RtStore *store = rt_current_player_get_store(current);
    const RtMatch match = rt_store_get_tables(store)->match;
    if (rt_match_turn(&match))
        rt_table_changes_drop_out(store, rt_match_turn(&match)->name);
    rt_turn_pass_dice(current, match.table);
}
