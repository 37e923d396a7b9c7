/* The rules of every casino bet as one table, and the functions that settle a bet by it. */
#include "model/craps/bet.h"

/* No roll sums to 0 or 1, so RtBetSums uses those two bits for the bet's own number. */
#define OWN RT_SUM(0)        /* the dice show the bet's number */
#define OWN_DOUBLE RT_SUM(1) /* they show it as a double */
#define SEVEN RT_SUM(7)
#define NATURALS (SEVEN | RT_SUM(11))
#define CRAPS (RT_SUM(2) | RT_SUM(3) | RT_SUM(12))
#define EVENS (RT_SUM(4) | RT_SUM(6) | RT_SUM(8) | RT_SUM(10))
#define POINTS (EVENS | RT_SUM(5) | RT_SUM(9))
#define ALL (NATURALS | CRAPS | POINTS)
#define PLAIN RT_SUM(0) /* in RtBetRule.numbers: the spot that has no number */

/* clang-format off */
#define BY_POINT(a, b, c, d, e, f) {[4] = {a, b}, [10] = {a, b}, [5] = {c, d}, [9] = {c, d}, \
                                    [6] = {e, f}, [8] = {e, f}}
#define TIMES(a, b, c) {[4] = (a), [10] = (a), [5] = (b), [9] = (b), [6] = (c), [8] = (c)}
#define FOR .first = {NATURALS, CRAPS, 0}, .then = {OWN, SEVEN, 0}, .pays = {1, 1}
#define AGAINST .first = {RT_SUM(2) | RT_SUM(3), NATURALS, RT_SUM(12)}, .then = {SEVEN, OWN, 0}, \
                .pays = {1, 1}
#define TAKEN(bet) .then = {OWN, SEVEN, 0}, .pays_on = BY_POINT(2, 1, 3, 2, 6, 5), \
                   .in_front = (bet), .multiple = TIMES(3, 4, 5)
#define LAID(bet) .then = {SEVEN, OWN, 0}, .pays_on = BY_POINT(1, 2, 2, 3, 5, 6), \
                  .in_front = (bet), .multiple = TIMES(6, 6, 6)
#define ONE_ROLL(sums, to_one) PLAIN, RT_OPEN_ALWAYS, .first = {(sums), ALL, 0}, \
                               .pays = {(to_one), 1}

/* Files list the bets in the order of these rows, and the last bets are repeated in that order until
 * the money runs out. So the row of an odds bet comes after that of the bet in front of it. */
static const RtBetRule rules[RT_N_BET_KINDS] = {
    {RT_BET_PASS, "pass", PLAIN, RT_OPEN_WITHOUT_POINT, RT_TRAIT_ON_POINT | RT_TRAIT_HELD, FOR},
    {RT_BET_PASS_ODDS, "pass-odds", PLAIN, RT_OPEN_BEHIND, RT_TRAIT_ON_POINT, TAKEN(RT_BET_PASS)},
    {RT_BET_DONT_PASS, "dont-pass", PLAIN, RT_OPEN_WITHOUT_POINT, RT_TRAIT_ON_POINT, AGAINST},
    {RT_BET_DONT_PASS_ODDS, "dont-pass-odds", PLAIN, RT_OPEN_BEHIND, RT_TRAIT_ON_POINT,
     LAID(RT_BET_DONT_PASS)},
    {RT_BET_COME, "come", PLAIN | POINTS, RT_OPEN_WITH_POINT, RT_TRAIT_HELD, FOR},
    {RT_BET_COME_ODDS, "come-odds", POINTS, RT_OPEN_BEHIND, RT_TRAIT_RETURNED, TAKEN(RT_BET_COME)},
    {RT_BET_DONT_COME, "dont-come", PLAIN | POINTS, RT_OPEN_WITH_POINT, AGAINST},
    {RT_BET_DONT_COME_ODDS, "dont-come-odds", POINTS, RT_OPEN_BEHIND, LAID(RT_BET_DONT_COME)},
    {RT_BET_PLACE, "place", POINTS, RT_OPEN_ALWAYS, RT_TRAIT_STAYS_UP | RT_TRAIT_OFF_WITHOUT_POINT,
     .then = {OWN, SEVEN, 0}, .pays_on = BY_POINT(9, 5, 7, 5, 7, 6)},
    {RT_BET_FIELD, "field", ONE_ROLL(CRAPS | RT_SUM(4) | RT_SUM(9) | RT_SUM(10) | RT_SUM(11), 1),
     .pays_on = {[2] = {2, 1}, [12] = {2, 1}}},
    {RT_BET_HARD, "hard", EVENS, RT_OPEN_ALWAYS, .then = {OWN_DOUBLE, SEVEN | OWN, 0},
     .pays = {7, 1}, .pays_on = {[6] = {9, 1}, [8] = {9, 1}}},
    {RT_BET_ANY_SEVEN, "any-seven", ONE_ROLL(SEVEN, 4)},
    {RT_BET_ANY_CRAPS, "any-craps", ONE_ROLL(CRAPS, 7)},
    {RT_BET_TWO, "two", ONE_ROLL(RT_SUM(2), 30)},
    {RT_BET_THREE, "three", ONE_ROLL(RT_SUM(3), 15)},
    {RT_BET_ELEVEN, "eleven", ONE_ROLL(RT_SUM(11), 15)},
    {RT_BET_TWELVE, "twelve", ONE_ROLL(RT_SUM(12), 30)},
};
/* clang-format on */

RtBet rt_bet_of(RtBetKind kind, int number)
{
    int row = 0;
    while (row < RT_N_BET_KINDS - 1 && rules[row].kind != kind)
        row++;
    return row * RT_BET_NUMBERS + number;
}

RtBetKind rt_bet_kind(RtBet bet)
{
    return rt_bet_rule(bet)->kind;
}

int rt_bet_own_number(RtBet bet)
{
    return bet % RT_BET_NUMBERS;
}

const RtBetRule *rt_bet_rule(RtBet bet)
{
    return &rules[bet / RT_BET_NUMBERS];
}

gboolean rt_bet_exists(RtBet bet)
{
    return bet >= 0 && bet < RT_N_BETS &&
           (rt_bet_rule(bet)->numbers & RT_SUM(rt_bet_own_number(bet)));
}

int rt_bet_number(RtBet bet, int point)
{
    return rt_bet_rule(bet)->traits & RT_TRAIT_ON_POINT ? point : rt_bet_own_number(bet);
}

gboolean rt_bet_has_travelled(RtBet bet)
{
    return rt_bet_own_number(bet) && (rt_bet_rule(bet)->numbers & PLAIN);
}

RtBet rt_bet_in_front(RtBet odds)
{
    const RtBetRule *rule = rt_bet_rule(odds);
    return rule->opens == RT_OPEN_BEHIND ? rt_bet_of(rule->in_front, rt_bet_own_number(odds)) : -1;
}

RtBet rt_bet_behind(RtBet bet)
{
    for (RtBet odds = rt_bet_own_number(bet); odds < RT_N_BETS; odds += RT_BET_NUMBERS)
        if (rt_bet_exists(odds) && rt_bet_in_front(odds) == bet)
            return odds;
    return -1;
}

char *rt_bet_id(RtBet bet)
{
    return rt_bet_own_number(bet)
               ? g_strdup_printf("%s-%d", rt_bet_rule(bet)->id, rt_bet_own_number(bet))
               : g_strdup(rt_bet_rule(bet)->id);
}

RtBet rt_bet_find(const char *id)
{
    for (RtBet bet = 0; bet < RT_N_BETS; bet++) {
        if (!rt_bet_exists(bet) || !g_str_has_prefix(id, rt_bet_rule(bet)->id))
            continue;
        g_autofree char *own = rt_bet_id(bet);
        if (g_str_equal(own, id))
            return bet;
    }
    return -1;
}

RtRatio rt_bet_ratio(RtBet bet, int number)
{
    const RtBetRule *rule = rt_bet_rule(bet);
    return rule->pays_on[number].to ? rule->pays_on[number] : rule->pays;
}

static RtBetResult settle_in_play(RtBet bet, int stake, int number, RtDice dice)
{
    const RtBetSums *terms = number ? &rt_bet_rule(bet)->then : &rt_bet_rule(bet)->first;
    const int sum = rt_dice_sum(dice);
    RtSums rolled = RT_SUM(sum);
    if (sum == number)
        rolled |= dice.first == dice.second ? OWN | OWN_DOUBLE : OWN;
    if (terms->wins & rolled) {
        const RtRatio ratio = rt_bet_ratio(bet, number ? number : sum);
        return (RtBetResult){RT_BET_WINS, stake * ratio.pays / ratio.to};
    }
    if (terms->loses & rolled)
        return (RtBetResult){RT_BET_LOSES, -stake};
    if (terms->returns & rolled)
        return (RtBetResult){RT_BET_RETURNS, 0};
    return (RtBetResult){number ? RT_BET_STANDS : RT_BET_TAKES_NUMBER, 0};
}

RtBetResult rt_bet_settle(RtBet bet, int stake, int point, RtDice dice)
{
    const RtBetResult result = settle_in_play(bet, stake, rt_bet_number(bet, point), dice);
    const RtBetTraits traits = rt_bet_rule(bet)->traits;
    if (point != RT_NO_POINT || result.outcome == RT_BET_STANDS)
        return result;
    if (traits & RT_TRAIT_OFF_WITHOUT_POINT)
        return (RtBetResult){RT_BET_STANDS, 0};
    return traits & RT_TRAIT_RETURNED ? (RtBetResult){RT_BET_RETURNS, 0} : result;
}

static gint64 worth_on_number(RtBet bet, int stake, int number)
{
    gint64 dollars = 0;
    int deciding = 0;
    for (int way = 0; way < RT_DICE_WAYS; way++) {
        const RtBetResult result = settle_in_play(bet, stake, number, rt_dice_way(way));
        dollars += result.dollars;
        deciding += result.outcome != RT_BET_STANDS;
    }
    return dollars * RT_WORTH_PARTS / MAX(deciding, 1);
}

gint64 rt_bet_worth(RtBet bet, int stake, int point)
{
    if (rt_bet_number(bet, point))
        return worth_on_number(bet, stake, rt_bet_number(bet, point));
    gint64 parts = 0;
    for (int way = 0; way < RT_DICE_WAYS; way++) {
        const RtBetResult result = settle_in_play(bet, stake, 0, rt_dice_way(way));
        parts += result.outcome == RT_BET_TAKES_NUMBER
                     ? worth_on_number(bet, stake, rt_dice_sum(rt_dice_way(way)))
                     : (gint64)result.dollars * RT_WORTH_PARTS;
    }
    return parts / RT_DICE_WAYS;
}

RtChance rt_bet_edge(RtBet bet)
{
    const int stake = 30; /* every payout on this stake is whole dollars */
    const RtBet as_made = rt_bet_has_travelled(bet) ? rt_bet_of(rt_bet_kind(bet), 0) : bet;
    const int point = rt_bet_in_front(bet) >= 0 ? 4 : RT_NO_POINT;
    return rt_chance_of((int)-rt_bet_worth(as_made, stake, point), stake * RT_WORTH_PARTS);
}
