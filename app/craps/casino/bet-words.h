/* Bets as the casino table explains them, worked out from the rules. Any text is new. */
#pragma once

#include "model/craps/bets.h"

/* "Place 6"; and what is printed on the felt, without the number. */
char *rt_bet_words_title(RtBet bet);
const char *rt_bet_words_kind(RtBetKind kind);

/* When it wins, what it pays and the house's edge, while the table has that point. */
char *rt_bet_words_terms(RtBet bet, int point);

/* That a win on this stake is rounded down; NULL if it is not. */
char *rt_bet_words_rounding(RtBet bet, int stake, int point);

/* What a roll came to in all, and what it did to each bet that it touched. */
char *rt_bet_words_roll(const char *shooter, const RtSettlement *settlement);
char *rt_bet_words_results(const RtSettlement *settlement);

/* What the bets cost on average; and that together with what each sum would bring. */
char *rt_bet_words_cost(const RtOutlook *outlook);
char *rt_bet_words_outlook(const RtOutlook *outlook);

/* The sums on which a bet without a number meets that fate. */
RtSums rt_bet_words_sums(RtBet bet, RtBetOutcome outcome);
