/* The changes that the casino table makes. Each checks the rules again when it is saved. */
#pragma once

#include "model/tables/turn.h"

/* In a match, only the player whose turn it is may change their bets. */
gboolean rt_casino_may_bet(RtValues *values, const char *name, RtTurn *turn, GError **error);

/* A `dollars` of 0 takes the bet down. */
void rt_casino_change_stake(RtStore *store, const char *name, RtBet bet, int dollars);

/* Replaces all the player's bets. This is dropped if they have changed by the time it is saved. */
void rt_casino_change_bets(RtStore *store, const RtAccount *account, const RtBets *bets);

/* Removes all the player's bets, unless their balance covers them. */
void rt_casino_change_uncovered(RtStore *store, const char *name);

void rt_casino_change_roll(RtStore *store, const char *name, RtDice dice);
