/* Who is at a craps table, and whether they may roll there. */
#pragma once

#include "model/players/current-player.h"

typedef enum {
    RT_BLOCKER_NONE,
    RT_BLOCKER_BARRED, /* by something that the table cannot mend */
    RT_BLOCKER_NOBODY,
    RT_BLOCKER_BROKE,
    RT_BLOCKER_NO_BET,
    RT_BLOCKER_OUT_OF_TURN,
    RT_BLOCKER_GONE,       /* the match waits for one who is not on the roster */
    RT_BLOCKER_MATCH_OVER, /* so that no hasty roll sweeps the result away */
} RtRollBlocker;

enum {
    RT_REASON_SIZE = 512
};

typedef struct {
    gboolean has_player; /* FALSE if the roster is empty or unreadable */
    RtAccount account;
    RtMatch match; /* without entrants, unless it is played at this table */
    RtRollBlocker blocker;
    char reason[RT_REASON_SIZE]; /* the hitch, for the player */
} RtTurn;

RtTurn rt_turn_get(RtCurrentPlayer *current, RtTableKind table);

/* Seats whoever's turn it is, if a match is under way at that table. */
void rt_turn_pass_dice(RtCurrentPlayer *current, RtTableKind table);

/* These two pass the dice as well. A match takes the place of any other. */
void rt_turn_start_match(RtCurrentPlayer *current, const RtMatch *match);
void rt_turn_drop_out(RtCurrentPlayer *current);
