/* An RtVerdict holds a run's awards and the RtGoal: what the player needs for the next award. */
#pragma once

#include "model/sketch/result.h"

typedef enum {
    RT_GOAL_NO_HELP, /* the run was practice */
    RT_GOAL_FINISH,
    RT_GOAL_STAY_ON, /* finish without leaving the pattern */
    RT_GOAL_FEWER_MOVES,
    RT_GOAL_NON_STOP,
    RT_GOAL_TIMED_SPEED, /* the non-stop mark cannot be earned at Step speed */
    RT_GOAL_UNKNOWN,     /* par has not been worked out yet */
    RT_GOAL_IN_PIECES,   /* the pattern is not connected, so it gives one star at most */
    RT_GOAL_NONE,
} RtGoal;

typedef struct {
    RtAwards awards; /* of this run */
    RtGoal goal;
    int over_par; /* moves over par in a perfect run; negative if it beat the best known route */
} RtVerdict;

/* Judges the run by the par as it was before the run. */
RtVerdict rt_verdict_on(const RtResult *result);

typedef enum {
    RT_STREAK_NOT_DAILY,
    RT_STREAK_COUNTED,    /* the map's day counts, through this run or an earlier one */
    RT_STREAK_UNFINISHED, /* a finish without help would count */
    RT_STREAK_TOO_LATE,
} RtStreakEffect;

RtStreakEffect rt_verdict_on_streak(const RtResult *result, const RtStore *store);

/* Whether the run is non-stop at a proven par, so that another at its speed can at best equal it.
 */
gboolean rt_verdict_cannot_be_beaten(const RtFigures *figures, RtParFigure par);
