/* The position of everything on the casino table. */
#include "craps/casino/layout-plan.h"

enum {
    NUMBER_COLUMNS = 14,
    NEAR_ROWS = 9,
};

const GdkRectangle rt_plan_dice = {91, 0, 24, 10};
const GdkRectangle rt_plan_recent = {86, 10, 34, 5};
const GdkRectangle rt_plan_outlook = {0, 45, RT_PLAN_COLUMNS, 9};

/* In these tables the parts are counted from the corner of the whole. */
/* clang-format off */
#define SMALL(x, y) {{x, y, 7, 6}, {0, 0, 4, 4}, {4, 0, 3, 6}, {0, 4, 4, 2}}
#define ODDS(x) {{x, 36, 12, 9}, {0, 0, 7, 5}, {7, 0, 5, 9}, {0, 5, 7, 4}}
#define AT_RIGHT(column, row) {{86 + 17 * (column), 15 + 6 * (row), 17, 6}, {0, 0, 10, 6}, \
                               {10, 0, 4, 6}, {14, 0, 3, 6}}

static const RtSpotPlan unnumbered[RT_N_BET_KINDS] = {
    [RT_BET_COME] =      {{0, 22, 48, 7},  {17, 0, 14, 7}, {32, 0, 6, 7}, {1, 0, 16, 7}},
    [RT_BET_DONT_COME] = {{48, 22, 36, 7}, {11, 0, 16, 7}, {28, 0, 6, 7}, {0, 0, 11, 7}},
    [RT_BET_FIELD] =     {{0, 29, 84, 7},  {1, 0, 61, 7},  {63, 0, 5, 7}, {68, 0, 16, 7}},
    [RT_BET_PASS] =      {{0, 36, 36, 9},  {11, 0, 19, 9}, {30, 0, 6, 9}, {0, 0, 11, 9}},
    [RT_BET_DONT_PASS] = {{48, 36, 24, 9}, {6, 0, 13, 9},  {19, 0, 5, 9}, {0, 0, 6, 9}},
    [RT_BET_PASS_ODDS] = ODDS(36),       [RT_BET_DONT_PASS_ODDS] = ODDS(72),
    [RT_BET_TWO] = AT_RIGHT(0, 2),       [RT_BET_TWELVE] = AT_RIGHT(1, 2),
    [RT_BET_THREE] = AT_RIGHT(0, 3),     [RT_BET_ELEVEN] = AT_RIGHT(1, 3),
    [RT_BET_ANY_SEVEN] = AT_RIGHT(0, 4), [RT_BET_ANY_CRAPS] = AT_RIGHT(1, 4),
};

/* The spots for the number 4. Those of each later point are one column of numbers further right. */
static const RtSpotPlan numbered[RT_N_BET_KINDS] = {
    [RT_BET_DONT_COME] = SMALL(0, 0), [RT_BET_DONT_COME_ODDS] = SMALL(7, 0),
    [RT_BET_PLACE] = {{0, 6, NUMBER_COLUMNS, 10}, {4, 0, 6, 10}, {10, 0, 4, 6}, {10, 6, 4, 4}},
    [RT_BET_COME] = SMALL(0, 16),     [RT_BET_COME_ODDS] = SMALL(7, 16),
};
/* clang-format on */

static GdkRectangle within(const GdkRectangle *whole, GdkRectangle part)
{
    return (GdkRectangle){whole->x + part.x, whole->y + part.y, part.width, part.height};
}

RtSpotPlan rt_plan_spot(RtBet bet)
{
    const int number = rt_bet_own_number(bet);
    RtSpotPlan plan = (number ? numbered : unnumbered)[rt_bet_kind(bet)];
    if (rt_bet_kind(bet) == RT_BET_HARD)
        plan = (RtSpotPlan)AT_RIGHT(number % 4 != 0, number > 7);
    else if (number)
        plan.whole.x += NUMBER_COLUMNS * (number - (number < 7 ? 4 : 5));
    return (RtSpotPlan){plan.whole, within(&plan.whole, plan.label), within(&plan.whole, plan.chip),
                        within(&plan.whole, plan.others)};
}

GdkRectangle rt_plan_marker(int point)
{
    if (point == RT_NO_POINT)
        return (GdkRectangle){86, 1, 4, 7};
    const RtSpotPlan place = rt_plan_spot(rt_bet_of(RT_BET_PLACE, point));
    return within(&place.whole, (GdkRectangle){0, 0, 4, 6});
}

GdkRectangle rt_plan_beside_chip(RtBet bet)
{
    const RtSpotPlan plan = rt_plan_spot(bet);
    return rt_bet_kind(bet) == RT_BET_PLACE ? within(&plan.whole, (GdkRectangle){0, 6, 4, 4})
                                            : plan.others;
}

/* Returns the neighbour that takes over the spot's cells, or -1 if the spot is never hidden. */
static RtBet heir_of(RtBet bet)
{
    return rt_bet_has_travelled(bet) ? rt_bet_of(RT_BET_PLACE, rt_bet_own_number(bet))
                                     : rt_bet_in_front(bet);
}

static RtSpotState state_of(const RtCasinoSnapshot *snapshot, RtBet bet)
{
    const RtBets *own = &snapshot->turn.account.bets;
    if (own->stakes[bet] || rt_bets_is_open(own, bet))
        return RT_SPOT_USABLE;
    for (guint seat = 0; seat < snapshot->match.count; seat++)
        if (snapshot->match.seats[seat].bets.stakes[bet])
            return RT_SPOT_FAINT;
    return heir_of(bet) < 0 ? RT_SPOT_FAINT : RT_SPOT_HIDDEN;
}

RtSpotStates rt_plan_states(const RtCasinoSnapshot *snapshot)
{
    RtSpotStates states;
    for (RtBet bet = 0; bet < RT_N_BETS; bet++)
        states.of[bet] = rt_bet_exists(bet) ? state_of(snapshot, bet) : RT_SPOT_HIDDEN;
    return states;
}

RtBet rt_plan_shown_for(const RtSpotStates *states, RtBet bet)
{
    while (states->of[bet] == RT_SPOT_HIDDEN && heir_of(bet) >= 0)
        bet = heir_of(bet);
    return bet;
}

GdkRectangle rt_plan_extent(const RtSpotStates *states, RtBet bet)
{
    GdkRectangle extent = rt_plan_spot(bet).whole;
    for (RtBet other = rt_bet_own_number(bet); other < RT_N_BETS; other += RT_BET_NUMBERS)
        if (rt_bet_exists(other) && rt_plan_shown_for(states, other) == bet) {
            const RtSpotPlan plan = rt_plan_spot(other);
            gdk_rectangle_union(&extent, &plan.whole, &extent);
        }
    return extent;
}

static gboolean covers(const RtSpotStates *states, RtBet bet, RtCell cell)
{
    const GdkRectangle extent = rt_plan_extent(states, bet);
    return gdk_rectangle_intersect(&extent, &(GdkRectangle){cell.x, cell.y, 1, 1}, NULL);
}

/* Returns the first usable spot in a straight line from `cell`, and moves that to it; else -1. */
static RtBet find_ahead(const RtSpotStates *states, RtBet from, RtMove move, RtCell *cell)
{
    for (int step = 0; step < RT_PLAN_COLUMNS; step++) {
        *cell = rt_cell_step(*cell, move);
        for (RtBet bet = 0; bet < RT_N_BETS; bet++)
            if (bet != from && states->of[bet] == RT_SPOT_USABLE && covers(states, bet, *cell))
                return bet;
    }
    return -1;
}

RtBet rt_plan_move(const RtSpotStates *states, RtBet from, RtMove move, RtCell *anchor)
{
    const GdkRectangle spot = rt_plan_spot(from).whole;
    const RtCell start = covers(states, from, *anchor)
                             ? *anchor
                             : (RtCell){spot.x + (spot.width - 1) / 2, spot.y + spot.height / 2};
    /* A row may have nothing usable further on, so Left and Right also try the rows near it. */
    const int tries = move == RT_MOVE_LEFT || move == RT_MOVE_RIGHT ? 2 * NEAR_ROWS : 0;
    for (int i = 0; i <= tries; i++) {
        RtCell cell = {start.x, start.y + (i % 2 ? -(i + 1) / 2 : i / 2)};
        const RtBet bet = find_ahead(states, from, move, &cell);
        const GdkRectangle own = rt_plan_spot(bet < 0 ? from : bet).whole;
        if (bet < 0 || (i > 0 && own.x < spot.x + spot.width && spot.x < own.x + own.width))
            continue;
        /* The anchor stays in the spot's own rows, so that Left and Right follow the numbers. */
        *anchor = (RtCell){cell.x, CLAMP(cell.y, own.y, own.y + own.height - 1)};
        return bet;
    }
    return from;
}
