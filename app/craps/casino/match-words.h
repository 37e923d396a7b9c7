/* Text about a casino match. The caller frees every string. */
#pragma once

#include "model/tables/casino-table.h"

/* Names the game that is being played, or says who has won. */
char *rt_match_words_progress(const RtCasinoMatch *match);

/* Gives a seat's name, rank, chips and stakes. */
char *rt_match_words_seat(const RtCasinoMatch *match, guint seat);

/* Lists the other players' stakes on a spot. Returns NULL if there are none. */
char *rt_match_words_stakes(const RtCasinoSnapshot *snapshot, RtBet bet);

/* Names the people who are still in and have no bets or, before a point, none on the line.
 * Returns NULL if there are none. */
char *rt_match_words_without_bets(const RtCasinoMatch *match);

/* The first says what was rolled, and the second who won or lost how much. The third says who went
 * out and who has the dice now; it is empty if neither has changed. */
char *rt_match_words_roll(const RtCasinoRoll *roll);
char *rt_match_words_winnings(const RtCasinoRoll *roll);
char *rt_match_words_changes(const RtCasinoRoll *roll);
