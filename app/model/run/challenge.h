/* What a code holds: a map, perhaps with a title and a run to beat. */
#pragma once

#include "model/run/track.h"

enum {
    RT_CHALLENGE_MAX_MOVES = 100000
};

typedef struct {
    RtPattern *pattern;
    char *title;  /* or NULL */
    char *handle; /* NULL if there is no run, and then the rest means nothing */
    RtSpeed speed;
    RtTrack track; /* timed */
} RtChallenge;

RtChallenge *rt_challenge_parse(const char *code, GError **error);
void rt_challenge_free(RtChallenge *challenge);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtChallenge, rt_challenge_free)

/* A new code. The title is mended if it must be, and a run that is too long is left out. */
char *rt_challenge_print(const RtChallenge *challenge);

/* What the run comes to. */
RtFigures rt_challenge_measure(const RtChallenge *challenge);

typedef enum {
    RT_CONTEST_WON = -1,
    RT_CONTEST_DRAWN,
    RT_CONTEST_LOST,
} RtContest;

/* For whoever answers with `figures`. A finished run beats one given up; then they rank as records
 * do. Times count to the tenth that is shown, and only at the same speed. */
RtContest rt_challenge_judge(const RtChallenge *challenge, const RtFigures *figures, RtSpeed speed);
