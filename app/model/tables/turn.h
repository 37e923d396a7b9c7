/* An RtTurn is a copy of the current player's state at one craps table. Its RtRollBlocker is the
 * reason why they cannot roll, if there is one. */
#pragma once

#include "model/players/current-player.h"

typedef enum {
    RT_BLOCKER_NONE,
    RT_BLOCKER_BARRED, /* a file is unreadable, or the player's money is at a limit */
    RT_BLOCKER_NOBODY,
    RT_BLOCKER_BROKE,
    RT_BLOCKER_NO_BET,
    RT_BLOCKER_OUT_OF_TURN,
    RT_BLOCKER_GONE,       /* the match is waiting for a player who left the roster */
    RT_BLOCKER_MATCH_OVER, /* keeps a stray roll from clearing the match's result */
} RtRollBlocker;

enum {
    RT_REASON_SIZE = 512
};

typedef struct {
    gboolean has_player; /* FALSE if the roster is empty or unreadable */
    RtAccount account;
    RtMatch match; /* has no entrants unless an RtMatch is played at this table */
    RtRollBlocker blocker;
    char reason[RT_REASON_SIZE]; /* the blocker, explained for the player */
} RtTurn;

RtTurn rt_turn_get(RtCurrentPlayer *current, RtTableKind table);

/* The same for use in a change. It always fills `turn`, and fails if that has a blocker. */
gboolean rt_turn_find(RtValues *values, const char *name, RtTableKind table, RtTurn *turn,
                      GError **error);

/* The same for a seat of the casino match, which must exist. The account has the seat's name, chips
 * and bets, and nothing else. */
gboolean rt_turn_find_at_seat(RtValues *values, guint seat, RtTurn *turn, GError **error);

/* If a match is under way at that table, makes the player whose turn it is the current player. */
void rt_turn_pass_dice(RtCurrentPlayer *current, RtTableKind table);

/* Both also pass the dice. A new match replaces any other; whoever's turn it is drops out. */
void rt_turn_start_match(RtCurrentPlayer *current, const RtMatch *match);
void rt_turn_drop_out(RtCurrentPlayer *current);

/* This too replaces any other match. */
void rt_turn_start_casino_match(RtStore *store, const RtCasinoMatch *match);
