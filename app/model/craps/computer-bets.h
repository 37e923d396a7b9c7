/* How the three computer players of a casino match bet. */
#pragma once

#include "model/craps/bets.h"

/* Who decides on a seat's bets. */
typedef enum {
    RT_BETTOR_PERSON,
    RT_BETTOR_PASS_LINE,  /* the pass line, with full odds */
    RT_BETTOR_DONT_PASS,  /* don't pass, with full odds */
    RT_BETTOR_LONG_SHOTS, /* the hardways, 2 and 12 */
    RT_N_BETTORS
} RtBettor;

/* Adds the computer's bets for the next roll. For a person it does nothing. */
void rt_computer_bet(RtBettor bettor, RtBets *bets, gint64 chips);
