/* One game of craps: its rolls, from the first to a win or a loss. */
#pragma once

#include "model/craps/roll.h"

enum {
    RT_KEPT_ROLLS = 24
};

typedef struct {
    int point;
    gint64 gain; /* the player's gain when the point was rolled */
    guint n_rolls;
    RtDice rolls[RT_KEPT_ROLLS]; /* the latest rolls, oldest first */
} RtGame;

/* Adds a roll to the game. `gain` is the player's gain before the roll is paid. */
RtOutcome rt_game_play(RtGame *game, RtDice dice, gint64 gain);
