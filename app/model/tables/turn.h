/* Who is at a craps table, and whether they may roll there. */
#pragma once

#include "model/players/seat.h"

typedef enum {
    RT_HITCH_NONE,
    RT_HITCH_BARRED, /* by something that the table cannot mend */
    RT_HITCH_NOBODY,
    RT_HITCH_BROKE,
    RT_HITCH_NO_BET,
    RT_HITCH_OUT_OF_TURN,
    RT_HITCH_GONE,       /* the match waits for one who is not on the roster */
    RT_HITCH_MATCH_OVER, /* so that no hasty roll sweeps the result away */
} RtHitch;

enum {
    RT_REASON_SIZE = 512
};

typedef struct {
    gboolean seated; /* FALSE if the roster is empty or unreadable */
    RtAccount account;
    RtMatch match; /* without entrants, unless it is played at this table */
    RtHitch hitch;
    char reason[RT_REASON_SIZE]; /* the hitch, for the player */
} RtTurn;

RtTurn rt_turn_get(RtSeat *seat, RtTableKind table);

/* Seats whoever's turn it is, if a match is under way at that table. */
void rt_turn_pass_dice(RtSeat *seat, RtTableKind table);

/* These two pass the dice as well. A match takes the place of any other. */
void rt_turn_start_match(RtSeat *seat, const RtMatch *match);
void rt_turn_drop_out(RtSeat *seat);
