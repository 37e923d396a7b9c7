/* The position of everything on the casino table. */
#include "craps/casino/layout-plan.h"

const GdkRectangle rt_plan_dice = {43, 0, 16, 8};
const GdkRectangle rt_plan_marker = {0, 8, 6, 3};
const GdkRectangle rt_plan_outlook = {0, 25, RT_PLAN_COLUMNS, 5};

static const GdkRectangle unnumbered[RT_N_BET_KINDS] = {
    [RT_BET_DONT_COME] = {0, 0, 6, 8},        [RT_BET_COME] = {0, 11, 42, 3},
    [RT_BET_FIELD] = {0, 14, 42, 4},          [RT_BET_DONT_PASS] = {0, 18, 36, 3},
    [RT_BET_DONT_PASS_ODDS] = {36, 18, 6, 3}, [RT_BET_PASS] = {0, 21, 36, 4},
    [RT_BET_PASS_ODDS] = {36, 21, 6, 4},      [RT_BET_TWO] = {43, 16, 4, 5},
    [RT_BET_THREE] = {47, 16, 4, 5},          [RT_BET_ELEVEN] = {51, 16, 4, 5},
    [RT_BET_TWELVE] = {55, 16, 4, 5},         [RT_BET_ANY_SEVEN] = {43, 21, 8, 4},
    [RT_BET_ANY_CRAPS] = {51, 21, 8, 4},
};

/* The spots for the number 4. Those of each later point are six columns further right. */
static const GdkRectangle numbered[RT_N_BET_KINDS] = {
    [RT_BET_DONT_COME] = {6, 0, 3, 3}, [RT_BET_DONT_COME_ODDS] = {9, 0, 3, 3},
    [RT_BET_PLACE] = {6, 3, 6, 5},     [RT_BET_COME] = {6, 8, 3, 3},
    [RT_BET_COME_ODDS] = {9, 8, 3, 3},
};

GdkRectangle rt_plan_spot(RtBet bet)
{
    const int number = rt_bet_own_number(bet);
    if (!number)
        return unnumbered[rt_bet_kind(bet)];
    if (rt_bet_kind(bet) == RT_BET_HARD)
        return (GdkRectangle){number % 4 ? 51 : 43, number < 7 ? 8 : 12, 8, 4};
    GdkRectangle spot = numbered[rt_bet_kind(bet)];
    spot.x += 6 * (number - (number < 7 ? 4 : 5));
    return spot;
}

static gboolean covers(RtBet bet, RtCell cell)
{
    const GdkRectangle spot = rt_plan_spot(bet);
    return gdk_rectangle_intersect(&spot, &(GdkRectangle){cell.x, cell.y, 1, 1}, NULL);
}

RtBet rt_plan_move(RtBet from, RtMove move, RtCell *anchor)
{
    const GdkRectangle spot = rt_plan_spot(from);
    RtCell cell = covers(from, *anchor)
                      ? *anchor
                      : (RtCell){spot.x + (spot.width - 1) / 2, spot.y + spot.height / 2};
    for (int step = 0; step < RT_PLAN_COLUMNS; step++) {
        cell = rt_cell_step(cell, move);
        for (RtBet bet = 0; bet < RT_N_BETS; bet++)
            if (bet != from && rt_bet_exists(bet) && covers(bet, cell)) {
                *anchor = cell;
                return bet;
            }
    }
    return from;
}

gboolean rt_plan_shows_one_sum(RtBet bet)
{
    const RtBetKind kind = rt_bet_kind(bet);
    return kind == RT_BET_TWO || kind == RT_BET_THREE || kind == RT_BET_ELEVEN ||
           kind == RT_BET_TWELVE;
}
