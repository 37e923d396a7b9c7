/* A run as it is kept: its moves and its stops. All else about it comes from replaying these. */
#pragma once

#include "model/run/run.h"
#include "model/run/speed.h"

enum {
    RT_LONGEST_STOP_MS = 5000,
    RT_NO_TIME = -1,
    RT_MOST_STARS = 3
};

typedef struct {
    guint move;         /* the one that ended the stop, counted from 0; never the first */
    guint milliseconds; /* that it came later than the beat; at most RT_LONGEST_STOP_MS */
} RtStop;

typedef struct {
    char *route;
    GArray *stops; /* of RtStop, in order; NULL if the run was not timed */
} RtTrack;

RtTrack rt_track_copy(const RtTrack *track);
void rt_track_clear(RtTrack *track);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RtTrack, rt_track_clear)

/* A new track that makes the moves without a stop. At Step speed there is no such time. */
RtTrack rt_track_new_steady(const char *route, RtSpeed speed);

/* What a run came to. */
typedef struct {
    int tenths;
    guint moves;
    gint64 time; /* microseconds from the first move to the last, or RT_NO_TIME */
    gboolean finished;
    gboolean steady; /* at a timed speed, and without a stop */
} RtFigures;

/* Negative if `a` ranks before `b`: by score, then fewer moves, then less time. */
int rt_figures_compare(const RtFigures *a, const RtFigures *b);

/* One for finishing, two for 200.0, three for 200.0 within par. */
guint rt_figures_stars(const RtFigures *figures, int par);
gboolean rt_figures_non_stop(const RtFigures *figures, int par);

/* Microseconds in tenths of a second, as every screen and printout has them. */
int rt_time_tenths(gint64 time);

typedef struct {
    gint64 time; /* since the first move */
    RtMove move;
    RtCell cell; /* that it led to */
    guint traced;
} RtMoment;

/* A track, played out on its pattern. One that was not timed goes at an even pace. */
typedef struct {
    GArray *moments; /* of RtMoment, one for each move that counts */
    gint64 pace;     /* the period, or at Step speed one that can be followed */
    RtFigures figures;
} RtTimeline;

RtTimeline *rt_timeline_new(const RtTrack *track, const RtPattern *pattern, RtSpeed speed);
void rt_timeline_free(RtTimeline *timeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtTimeline, rt_timeline_free)

/* NULL past the last. */
const RtMoment *rt_timeline_at(const RtTimeline *timeline, gsize move);

RtFigures rt_track_measure(const RtTrack *track, const RtPattern *pattern, RtSpeed speed);
