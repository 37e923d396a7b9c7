/* The last dozen rolls at the casino table. */
#pragma once

#include "model/craps/roll.h"

enum {
    RT_RECENT_ROLLS = 12
};

typedef struct {
    RtDice dice;
    int point; /* from before the roll */
} RtPastRoll;

typedef struct {
    guint count;
    RtPastRoll rolls[RT_RECENT_ROLLS]; /* oldest first */
} RtRecentRolls;

typedef enum {
    RT_ROLL_ORDINARY,
    RT_ROLL_POINT_MADE,
    RT_ROLL_SEVEN_OUT, /* a 7 while there was a point */
} RtRollEvent;

/* If there are a dozen already, the oldest is forgotten. */
void rt_recent_rolls_add(RtRecentRolls *recent, RtPastRoll roll);

RtRollEvent rt_past_roll_event(RtPastRoll roll);
