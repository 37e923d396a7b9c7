/* The changes that the casino table makes. Each checks the rules again when it is saved. */
#pragma once

#include "model/tables/turn.h"

enum {
    RT_NO_SEAT = -1
};

/* Whose bets are meant: those of a seat in the casino match, or else a player's own. */
typedef struct {
    char name[RT_NAME_SIZE];
    int seat;
} RtBetsOwner;

/* Fills `turn` if it succeeds. Nobody may bet for a computer, or for a seat that is out. */
gboolean rt_casino_may_bet(RtValues *values, const RtBetsOwner *owner, RtTurn *turn,
                           GError **error);

/* A `dollars` of 0 takes the bet down. */
void rt_casino_change_stake(RtStore *store, const RtBetsOwner *owner, RtBet bet, int dollars);

/* Replaces all the bets. This is dropped if they are not `before` by the time it is saved. */
void rt_casino_change_bets(RtStore *store, const RtBetsOwner *owner, const RtBets *before,
                           const RtBets *after);

/* Removes all the player's own bets, unless their balance covers them. */
void rt_casino_change_uncovered(RtStore *store, const char *name);

/* If the owner has a seat, the roll is for the whole match. */
void rt_casino_change_roll(RtStore *store, const RtBetsOwner *owner, RtDice dice);
