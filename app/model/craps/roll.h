/* The rules of craps: dice, outcomes, stakes and odds. */
#pragma once

#include <glib.h>

enum {
    RT_NO_POINT = 0,
    RT_WIN_DOLLARS = 10,
    RT_LOSS_DOLLARS = 1,
    RT_LEAST_SUM = 2,
    RT_MOST_SUM = 12,
    RT_DICE_WAYS = 36,
};

typedef struct {
    int first;
    int second;
} RtDice;

typedef enum {
    RT_OUTCOME_OPEN,
    RT_OUTCOME_WIN,
    RT_OUTCOME_LOSS
} RtOutcome;

typedef struct {
    int numerator;
    int denominator;
} RtChance;

RtDice rt_dice_roll(GRand *randomness);
int rt_dice_sum(RtDice dice);

/* Returns one of the 36 possible throws. `way` is from 0 to 35. */
RtDice rt_dice_way(int way);

/* Returns how many of the 36 throws give the sum. */
int rt_dice_ways(int sum);

RtOutcome rt_roll_outcome(int point, int sum);
int rt_roll_next_point(int point, int sum);
gboolean rt_roll_is_point(int sum);

int rt_outcome_dollars(RtOutcome outcome);

/* Returns the exact chance of winning a game that has this point, in lowest terms. */
RtChance rt_roll_chance(int point);
RtChance rt_chance_of(int numerator, int denominator);
double rt_chance_percent(RtChance chance);
