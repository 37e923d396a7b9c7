/* How the three computer players of a casino match bet. They know only their chips and bets. */
#include "model/craps/computer-bets.h"

enum {
    /* A stake is one part in this many of the player's chips. */
    LINE_PARTS = 20,
    HARDWAY_PARTS = 100,
    ONE_ROLL_PARTS = 200,
    ROUND_DOLLARS = 5,
};

/* The stake is rounded to an amount that a person might choose. A closed spot gets nothing. */
static void stake_if_empty(RtBets *bets, RtBet bet, gint64 chips, int parts)
{
    const gint64 rounded = (chips / parts + ROUND_DOLLARS / 2) / ROUND_DOLLARS * ROUND_DOLLARS;
    const int room = rt_bets_max_stake(bets, bet, chips, NULL);
    if (room && !bets->stakes[bet])
        rt_bets_stake(bets, bet, MIN(MAX(rounded, ROUND_DOLLARS), room), chips, NULL);
}

void rt_computer_bet(RtBettor bettor, RtBets *bets, gint64 chips)
{
    if (bettor == RT_BETTOR_LONG_SHOTS) {
        for (int number = 4; number <= 10; number += 2)
            stake_if_empty(bets, rt_bet_of(RT_BET_HARD, number), chips, HARDWAY_PARTS);
        stake_if_empty(bets, rt_bet_of(RT_BET_TWO, 0), chips, ONE_ROLL_PARTS);
        stake_if_empty(bets, rt_bet_of(RT_BET_TWELVE, 0), chips, ONE_ROLL_PARTS);
    } else if (bettor != RT_BETTOR_PERSON) {
        const RtBetKind line = bettor == RT_BETTOR_PASS_LINE ? RT_BET_PASS : RT_BET_DONT_PASS;
        stake_if_empty(bets, rt_bet_of(line, 0), chips, LINE_PARTS);
        rt_bets_take_full_odds(bets, chips);
    }
}
