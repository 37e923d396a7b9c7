/* A copy of everything that the casino table shows at one moment. */
#pragma once

#include "model/tables/casino-changes.h"

typedef struct {
    RtCasinoMatch match;
    guint seat;  /* whose bets are being placed; 0 without a match */
    RtTurn turn; /* of that seat, or else of the current player */
    RtBets last; /* the bets that Repeat goes back to */
    RtRecentRolls recent;
    gboolean follows_roll; /* the table's latest roll was of this match, or this player */
    /* What that roll did to each seat's bets. It is empty once the seat has changed them. */
    RtSettlement results[RT_MOST_SEATS];
} RtCasinoSnapshot;

/* Returns the table as it is now, without any roll's results. The owner's seat must exist. */
RtCasinoSnapshot rt_casino_snapshot_take(RtValues *values, const RtBetsOwner *owner);

/* Without a match, the player's own bets count as those of the only seat. */
guint rt_casino_snapshot_count_seats(const RtCasinoSnapshot *snapshot);
const RtBets *rt_casino_snapshot_get_bets(const RtCasinoSnapshot *snapshot, guint seat);

/* Fills in what the dice did to the bets that were on the table before. */
void rt_casino_snapshot_add_results(RtCasinoSnapshot *after, const RtCasinoSnapshot *before,
                                    RtDice dice);

/* Copies those results of `rolled` that still describe the table. */
void rt_casino_snapshot_keep_results(RtCasinoSnapshot *now, const RtCasinoSnapshot *rolled);
