/* One player's point and stakes at the casino table. */
#pragma once

#include "model/craps/bet.h"

typedef struct {
    int point;
    int stakes[RT_N_BETS];
} RtBets;

typedef struct {
    RtDice dice;
    RtOutcome outcome; /* of the game, as the pass line sees it */
    gint64 dollars;
    RtBetResult results[RT_N_BETS];
} RtSettlement;

/* What the next roll can bring. A double can pay other than the same sum otherwise. */
typedef struct {
    gint64 least[RT_MOST_SUM + 1];
    gint64 most[RT_MOST_SUM + 1];
    gint64 cents; /* won on average by the time all are settled; negative for a cost */
} RtOutlook;

gint64 rt_bets_total(const RtBets *bets);
gboolean rt_bets_equal(const RtBets *a, const RtBets *b);

/* Whether all odds have their bet in front, and are within its limit. */
gboolean rt_bets_are_sound(const RtBets *bets);

/* The most that a player with that balance may add to the spot. For 0 it says why. */
int rt_bets_room(const RtBets *bets, RtBet bet, gint64 balance, GError **error);

/* Each of these changes the bets whole or not at all. */
gboolean rt_bets_stake(RtBets *bets, RtBet bet, gint64 dollars, gint64 balance, GError **error);
gboolean rt_bets_take_down(RtBets *bets, RtBet bet, GError **error);

/* Takes down all that may be. */
void rt_bets_clear(RtBets *bets);

/* Raises each stake to what it was in `earlier`, as far as there is room. */
void rt_bets_repeat(RtBets *bets, const RtBets *earlier, gint64 balance);

RtSettlement rt_bets_settle(RtBets *bets, RtDice dice);
RtOutlook rt_bets_outlook(const RtBets *bets);

/* The most that the next roll can win; 0 if it can only lose. */
gint64 rt_bets_best_win(const RtBets *bets);
