/* Works out whether the current player may roll, and passes the dice on in a match. */
#include "model/tables/turn.h"

#include "model/io/error.h"
#include "model/io/signals.h"

#include <glib/gi18n.h>

static RtRollBlocker blocker_of_result(GError **why)
{
    rt_refuse(why, _("Have a rematch, or close the match to play on."));
    return RT_BLOCKER_MATCH_OVER;
}

static RtRollBlocker blocker_of_match(RtValues *values, const RtTurn *turn, GError **why)
{
    const RtEntrant *due = rt_match_turn(&turn->match);
    if (rt_match_winner(&turn->match))
        return blocker_of_result(why);
    if (!due || g_str_equal(due->name, turn->account.player.name))
        return RT_BLOCKER_NONE;
    if (rt_roster_find(rt_read_roster(values), due->name)) {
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

/* The error's code makes a command wait for the file, instead of being dropped. */
static RtRollBlocker blocker_of_file(const char *reason, GError **why)
{
    g_set_error_literal(why, RT_ERROR, RT_ERROR_UNREADABLE, reason);
    return RT_BLOCKER_BARRED;
}

static RtRollBlocker blocker_of_tables_file(GError **why)
{
    return blocker_of_file(_("This table waits until the bets and the match can be read."), why);
}

static RtRollBlocker find_blocker(RtValues *values, const char *name, RtTurn *turn,
                                  RtTableKind table, GError **why)
{
    if (!rt_values_check_readable(values, RT_FILE_ROSTER, NULL))
        return blocker_of_file(_("Craps waits until the players can be read."), why);
    if (rt_read_roster(values)->count == 0) {
        rt_refuse(why, _("There are no players."));
        return RT_BLOCKER_NOBODY;
    }
    turn->has_player = rt_accounts_find(values, name, &turn->account, why);
    if (!turn->has_player)
        return RT_BLOCKER_NOBODY;
    if (!rt_values_check_readable(values, RT_FILE_TABLES, NULL) &&
        (table == RT_AT_CASINO || rt_match_turn(&turn->match)))
        return blocker_of_tables_file(why);
    const RtRollBlocker blocker = blocker_of_match(values, turn, why);
    if (blocker != RT_BLOCKER_NONE)
        return blocker;
    return (table == RT_AT_CLASSIC ? blocker_at_classic : blocker_at_casino)(&turn->account, why);
}

/* Takes `why`, which is NULL if the turn has no blocker. */
static gboolean give_reason(RtTurn *turn, GError *why, GError **error)
{
    if (!why)
        return TRUE;
    g_strlcpy(turn->reason, why->message, sizeof turn->reason);
    g_propagate_error(error, why);
    return FALSE;
}

gboolean rt_turn_find(RtValues *values, const char *name, RtTableKind table, RtTurn *turn,
                      GError **error)
{
    GError *why = NULL;
    *turn = (RtTurn){0};
    if (rt_read_tables(values)->match.table == table)
        turn->match = rt_read_tables(values)->match;
    turn->blocker = find_blocker(values, name, turn, table, &why);
    return give_reason(turn, why, error);
}

gboolean rt_turn_find_at_seat(RtValues *values, guint seat, RtTurn *turn, GError **error)
{
    GError *why = NULL;
    const RtCasinoMatch *match = &rt_read_tables(values)->casino_match;
    *turn = (RtTurn){
        .has_player = TRUE,
        .account = {.player.balance = match->seats[seat].chips, .bets = match->seats[seat].bets}};
    g_strlcpy(turn->account.player.name, match->seats[seat].name, RT_NAME_SIZE);
    if (!rt_values_check_readable(values, RT_FILE_TABLES, NULL))
        turn->blocker = blocker_of_tables_file(&why);
    else if (!rt_casino_match_is_running(match))
        turn->blocker = blocker_of_result(&why);
    return give_reason(turn, why, error);
}

RtTurn rt_turn_get(RtCurrentPlayer *current, RtTableKind table)
{
    RtTurn turn;
    rt_turn_find(rt_store_get_values(rt_current_player_get_store(current)),
                 rt_current_player_get_name(current), table, &turn, NULL);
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

static gboolean set_match(RtValues *values, gconstpointer match, G_GNUC_UNUSED GError **error)
{
    rt_change_tables(values)->match = *(const RtMatch *)match;
    rt_change_tables(values)->casino_match = (RtCasinoMatch){.count = 0};
    return TRUE;
}

static gboolean set_casino_match(RtValues *values, gconstpointer match,
                                 G_GNUC_UNUSED GError **error)
{
    rt_change_tables(values)->match = (RtMatch){.count = 0};
    rt_change_tables(values)->casino_match = *(const RtCasinoMatch *)match;
    return TRUE;
}

void rt_turn_start_casino_match(RtStore *store, const RtCasinoMatch *match)
{
    rt_store_change(store, RT_CHANGE(set_casino_match, *match), NULL);
}

void rt_turn_start_match(RtCurrentPlayer *current, const RtMatch *match)
{
    RT_HOLD_SIGNALS;
    rt_store_change(rt_current_player_get_store(current), RT_CHANGE(set_match, *match), NULL);
    rt_turn_pass_dice(current, match->table);
}

static gboolean drop_out(RtValues *values, gconstpointer name, G_GNUC_UNUSED GError **error)
{
    rt_match_drop_out(&rt_change_tables(values)->match, name);
    return TRUE;
}

void rt_turn_drop_out(RtCurrentPlayer *current)
{
    RT_HOLD_SIGNALS;
    RtStore *store = rt_current_player_get_store(current);
    const RtMatch match = rt_store_get_tables(store)->match;
    if (rt_match_turn(&match))
        rt_store_change(store, RT_CHANGE(drop_out, rt_match_turn(&match)->name), NULL);
    rt_turn_pass_dice(current, match.table);
}
