/* What a result earns, and what its player's next star or mark on that map needs. */
#pragma once

#include "model/sketch/result.h"

typedef enum {
    RT_GOAL_NO_HELP, /* the run was practice */
    RT_GOAL_FINISH,
    RT_GOAL_STAY_ON, /* the pattern */
    RT_GOAL_FEWER_MOVES,
    RT_GOAL_NON_STOP,
    RT_GOAL_TIMED_SPEED, /* the mark cannot be had at Step speed */
    RT_GOAL_UNKNOWN,     /* until par has been worked out */
    RT_GOAL_IN_PIECES,   /* such a map gives one star at the most */
    RT_GOAL_NONE,
} RtGoal;

typedef struct {
    RtAwards awards; /* of this run */
    RtGoal goal;
    int over_par; /* moves, where the run is perfect; negative if it beat the best known route */
} RtVerdict;

/* By par as it stood before the run. */
RtVerdict rt_verdict_on(const RtResult *result);

typedef enum {
    RT_STREAK_NOT_DAILY,
    RT_STREAK_COUNTED,    /* the player has this map's day, by this run or an earlier one */
    RT_STREAK_UNFINISHED, /* a finish without help would count */
    RT_STREAK_TOO_LATE,
} RtStreakEffect;

RtStreakEffect rt_verdict_on_streak(const RtResult *result, const RtStore *store);
