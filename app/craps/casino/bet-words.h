/* Text that explains the casino bets, worked out from the rules. The caller frees each `char *`. */
#pragma once

#include "model/players/accounts.h"

/* The title includes the bet's number, as in "Place Bet 6". The kind is the name alone. */
char *rt_bet_words_title(RtBet bet);
const char *rt_bet_words_kind(RtBetKind kind);

/* Says when the bet wins, what it pays and the house's edge, given the table's point. */
char *rt_bet_words_terms(RtBet bet, int point);

/* Warns that a win on this stake is rounded down. Returns NULL if it is paid in full. */
char *rt_bet_words_rounding(RtBet bet, int stake, int point);

/* Says why `dollars` were staked for a chip of another value. Returns NULL if they are the same. */
char *rt_bet_words_adjustment(const RtAccount *before, RtBet bet, int chip, int dollars);

/* Lists the stakes that have changed, and gives the new total. */
char *rt_bet_words_change(const RtBets *before, const RtBets *after);

/* The first gives a roll's total win or loss. The second lists its effect on each bet. */
char *rt_bet_words_roll(const char *shooter, const RtSettlement *settlement);
char *rt_bet_words_results(const RtSettlement *settlement);

/* The first gives the bets' average cost. The second also lists what each sum wins or loses. */
char *rt_bet_words_cost(const RtOutlook *outlook);
char *rt_bet_words_outlook(const RtOutlook *outlook);

/* The sums that give `outcome` for a bet that has no number yet. */
RtSums rt_bet_words_sums(RtBet bet, RtBetOutcome outcome);
