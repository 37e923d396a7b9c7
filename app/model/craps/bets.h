/* One player's point and stakes at the casino table. */
#pragma once

#include "model/craps/bet.h"

typedef struct {
    int point;
    int stakes[RT_N_BETS];
} RtBets;

typedef struct {
    RtDice dice;
    RtOutcome outcome; /* the outcome of the game, as for a pass line bet */
    gint64 dollars;    /* won by all bets together, or negative if lost */
    RtBetResult results[RT_N_BETS];
} RtSettlement; /* what one roll did to a player's bets */

/* What the next roll can win, by sum. It is a range because a double can pay differently. */
typedef struct {
    gint64 least[RT_MOST_SUM + 1];
    gint64 most[RT_MOST_SUM + 1];
    gint64 cents; /* the average win by the time all bets are settled; negative for a loss */
} RtOutlook;

gint64 rt_bets_total(const RtBets *bets);
gboolean rt_bets_equal(const RtBets *a, const RtBets *b);

/* Whether every stake is within its limit, which for odds depends on the bet in front. */
gboolean rt_bets_are_sound(const RtBets *bets);

/* Whether the rules allow a stake on the spot now, whatever the player's money. */
gboolean rt_bets_is_open(const RtBets *bets, RtBet bet);

/* Returns the most that a player with that balance may add to the spot. 0 comes with an error. */
int rt_bets_max_stake(const RtBets *bets, RtBet bet, gint64 balance, GError **error);

/* Returns what to add to the spot in place of `chip`, so that a win is not rounded down. That is
 * the nearest such amount that the player can stake. With none, it is what fits of the chip, unless
 * that would win nothing. 0 comes with an error. */
int rt_bets_round_chip(const RtBets *bets, RtBet bet, int chip, gint64 balance, GError **error);

/* If one of these fails, the bets are unchanged. */
gboolean rt_bets_stake(RtBets *bets, RtBet bet, gint64 dollars, gint64 balance, GError **error);
gboolean rt_bets_take_down(RtBets *bets, RtBet bet, GError **error);

/* Takes down every bet that the rules allow to be taken down. */
void rt_bets_clear(RtBets *bets);

/* Raises each stake to what it was in `earlier`, as far as the limits and the balance allow. */
void rt_bets_repeat(RtBets *bets, const RtBets *earlier, gint64 balance);

/* Raises all odds to the most that is allowed and is paid in full. */
void rt_bets_take_full_odds(RtBets *bets, gint64 balance);

RtSettlement rt_bets_settle(RtBets *bets, RtDice dice);
RtOutlook rt_bets_outlook(const RtBets *bets);

/* Returns the most that the next roll can win, or 0 if it cannot win anything. */
gint64 rt_bets_best_win(const RtBets *bets);
