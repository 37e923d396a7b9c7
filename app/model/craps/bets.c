/* One player's point and stakes at the casino table. */
#include "model/craps/bets.h"

#include "model/io/error.h"

#include <glib/gi18n.h>

gint64 rt_bets_total(const RtBets *bets)
{
    gint64 total = 0;
    for (RtBet bet = 0; bet < RT_N_BETS; bet++)
        total += bets->stakes[bet];
    return total;
}

gboolean rt_bets_equal(const RtBets *a, const RtBets *b)
{
    return a->point == b->point && memcmp(a->stakes, b->stakes, sizeof a->stakes) == 0;
}

static int odds_multiple(const RtBets *bets, RtBet odds)
{
    return rt_bet_rule(odds)->multiple[rt_bet_number(odds, bets->point)];
}

static int stake_limit(const RtBets *bets, RtBet bet)
{
    const RtBet front = rt_bet_in_front(bet);
    return front < 0 ? RT_STAKE_LIMIT
                     : MIN(bets->stakes[front] * odds_multiple(bets, bet), RT_STAKE_LIMIT);
}

gboolean rt_bets_are_sound(const RtBets *bets)
{
    for (RtBet bet = 0; bet < RT_N_BETS; bet++)
        if (bets->stakes[bet] > stake_limit(bets, bet))
            return FALSE;
    return TRUE;
}

static gboolean check_open(const RtBets *bets, RtBet bet, GError **error)
{
    const RtBetTime opens = rt_bet_rule(bet)->opens;
    if (rt_bet_has_travelled(bet))
        return rt_refuse(error, _("Only a roll moves a bet to this number."));
    if (opens == RT_OPEN_WITHOUT_POINT && bets->point != RT_NO_POINT)
        return rt_refuse(error, _("This bet is made only while there is no point."));
    if (opens == RT_OPEN_WITH_POINT && bets->point == RT_NO_POINT)
        return rt_refuse(error, _("This bet is made only while there is a point."));
    return stake_limit(bets, bet) > 0 ||
           rt_refuse(error, _("Odds add to the bet beside them, once that plays on a number."));
}

gboolean rt_bets_is_open(const RtBets *bets, RtBet bet)
{
    return check_open(bets, bet, NULL);
}

/* Returns how much more the spot can hold, or 0 with an error if `wanted` does not fit. */
static int room_on_spot(const RtBets *bets, RtBet bet, gint64 wanted, GError **error)
{
    if (!check_open(bets, bet, error))
        return 0;
    const int limit = stake_limit(bets, bet);
    if (wanted <= limit - bets->stakes[bet])
        return limit - bets->stakes[bet];
    if (limit < RT_STAKE_LIMIT)
        return rt_refuse(error, _("These odds can be at most %d times their bet."),
                         odds_multiple(bets, bet));
    return rt_refuse(error, _("A stake is whole dollars, from 1 to 1,000,000."));
}

int rt_bets_max_stake(const RtBets *bets, RtBet bet, gint64 balance, GError **error)
{
    const int room = room_on_spot(bets, bet, 1, error);
    const gint64 spare = balance - rt_bets_total(bets);
    if (room && spare <= 0)
        return rt_refuse(error, _("There is no more money to stake."));
    return room ? (int)MIN(room, spare) : 0;
}

static RtRatio ratio_now(const RtBets *bets, RtBet bet)
{
    return rt_bet_ratio(bet, rt_bet_number(bet, bets->point));
}

int rt_bets_round_chip(const RtBets *bets, RtBet bet, int chip, gint64 balance, GError **error)
{
    const int room = rt_bets_max_stake(bets, bet, balance, error);
    if (!room)
        return 0;
    const int stake = bets->stakes[bet];
    const RtRatio ratio = ratio_now(bets, bet);
    const int unit = ratio.to;
    const int nearest = MAX((stake + chip + unit / 2) / unit, stake / unit + 1) * unit;
    const int total = MIN(nearest, (stake + room) / unit * unit);
    if (total > stake)
        return total - stake;
    const int rest = MIN(chip, room);
    if ((stake + rest) * ratio.pays / unit == stake * ratio.pays / unit)
        return rt_refuse(error, _("There is too little money left to win anything more here."));
    return rest;
}

gboolean rt_bets_stake(RtBets *bets, RtBet bet, gint64 dollars, gint64 balance, GError **error)
{
    if (dollars < 1)
        return rt_refuse(error, _("A stake is whole dollars, from 1 to 1,000,000."));
    if (!room_on_spot(bets, bet, dollars, error))
        return FALSE;
    if (dollars > balance - rt_bets_total(bets))
        return rt_refuse(error, _("There is no more money to stake."));
    bets->stakes[bet] += (int)dollars;
    return TRUE;
}

gboolean rt_bets_take_down(RtBets *bets, RtBet bet, GError **error)
{
    if (!bets->stakes[bet])
        return rt_refuse(error, _("Nothing is staked here."));
    if ((rt_bet_rule(bet)->traits & RT_TRAIT_HELD) && rt_bet_number(bet, bets->point))
        return rt_refuse(error, _("This bet has its number, and stays until it is settled."));
    bets->stakes[bet] = 0;
    if (rt_bet_behind(bet) >= 0)
        bets->stakes[rt_bet_behind(bet)] = 0;
    return TRUE;
}

void rt_bets_clear(RtBets *bets)
{
    for (RtBet bet = 0; bet < RT_N_BETS; bet++)
        rt_bets_take_down(bets, bet, NULL);
}

void rt_bets_repeat(RtBets *bets, const RtBets *earlier, gint64 balance)
{
    for (RtBet bet = 0; bet < RT_N_BETS; bet++) {
        const int lacking = earlier->stakes[bet] - bets->stakes[bet];
        const int room = lacking > 0 ? rt_bets_max_stake(bets, bet, balance, NULL) : 0;
        bets->stakes[bet] += CLAMP(lacking, 0, room);
    }
}

void rt_bets_take_full_odds(RtBets *bets, gint64 balance)
{
    for (RtBet bet = 0; bet < RT_N_BETS; bet++) {
        const int room =
            rt_bet_in_front(bet) >= 0 ? rt_bets_max_stake(bets, bet, balance, NULL) : 0;
        const int most = bets->stakes[bet] + room;
        if (room)
            bets->stakes[bet] = MAX(bets->stakes[bet], most - most % ratio_now(bets, bet).to);
    }
}

RtSettlement rt_bets_settle(RtBets *bets, RtDice dice)
{
    const int sum = rt_dice_sum(dice);
    RtSettlement settlement = {dice, .outcome = rt_roll_outcome(bets->point, sum)};
    RtBets after = {.point = rt_roll_next_point(bets->point, sum)};
    for (RtBet bet = 0; bet < RT_N_BETS; bet++) {
        const int stake = bets->stakes[bet];
        if (!stake)
            continue;
        const RtBetResult result = rt_bet_settle(bet, stake, bets->point, dice);
        const RtBetTraits traits = rt_bet_rule(bet)->traits;
        settlement.results[bet] = result;
        settlement.dollars += result.dollars;
        if (result.outcome == RT_BET_TAKES_NUMBER)
            after.stakes[rt_bet_of(rt_bet_kind(bet), traits & RT_TRAIT_ON_POINT ? 0 : sum)] = stake;
        else if (result.outcome == RT_BET_STANDS ||
                 (result.outcome == RT_BET_WINS && (traits & RT_TRAIT_STAYS_UP)))
            after.stakes[bet] = stake;
    }
    *bets = after;
    return settlement;
}

static gint64 winnings_on(const RtBets *bets, RtDice dice)
{
    RtBets copy = *bets;
    return rt_bets_settle(&copy, dice).dollars;
}

gint64 rt_bets_best_win(const RtBets *bets)
{
    gint64 best = 0;
    for (int way = 0; way < RT_DICE_WAYS; way++) {
        const gint64 dollars = winnings_on(bets, rt_dice_way(way));
        best = MAX(best, dollars);
    }
    return best;
}

RtOutlook rt_bets_outlook(const RtBets *bets)
{
    RtOutlook outlook = {.cents = 0};
    RtSums seen = 0;
    for (int way = 0; way < RT_DICE_WAYS; way++) {
        const gint64 dollars = winnings_on(bets, rt_dice_way(way));
        const int sum = rt_dice_sum(rt_dice_way(way));
        outlook.least[sum] = seen & RT_SUM(sum) ? MIN(outlook.least[sum], dollars) : dollars;
        outlook.most[sum] = seen & RT_SUM(sum) ? MAX(outlook.most[sum], dollars) : dollars;
        seen |= RT_SUM(sum);
    }
    gint64 parts = 0;
    for (RtBet bet = 0; bet < RT_N_BETS; bet++)
        if (bets->stakes[bet])
            parts += rt_bet_worth(bet, bets->stakes[bet], bets->point);
    outlook.cents = (100 * parts + (parts < 0 ? -1 : 1) * RT_WORTH_PARTS / 2) / RT_WORTH_PARTS;
    return outlook;
}
