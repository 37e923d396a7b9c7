/* A challenge is a map, with an optional title and run to beat, that is shared as a text code. */
#pragma once

#include "model/run/track.h"

enum {
    RT_CHALLENGE_MAX_MOVES = 100000
};

typedef struct {
    RtPattern *pattern;
    char *title;  /* or NULL */
    char *handle; /* who made the run; if NULL there is none, and the fields below are unused */
    RtSpeed speed;
    RtTrack track; /* always timed, so `stops` is not NULL */
} RtChallenge;

RtChallenge *rt_challenge_parse(const char *code, GError **error);
void rt_challenge_free(RtChallenge *challenge);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtChallenge, rt_challenge_free)

/* The caller frees the code. An invalid title is repaired, and a run too long to fit is omitted. */
char *rt_challenge_print(const RtChallenge *challenge);

RtFigures rt_challenge_measure(const RtChallenge *challenge);

typedef enum {
    RT_CHALLENGE_WON = -1,
    RT_CHALLENGE_DRAWN,
    RT_CHALLENGE_LOST,
} RtChallengeOutcome;

/* Returns the result for the player whose run has `figures`. A finished run beats an unfinished
 * one; then they rank as records do. Times count in tenths of a second, and only at equal
 * speeds. */
RtChallengeOutcome rt_challenge_judge(const RtChallenge *challenge, const RtFigures *figures,
                                      RtSpeed speed);
