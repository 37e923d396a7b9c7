/* A track is a run as it is saved: its moves and its stops. Replaying it gives everything else. */
#pragma once

#include "model/run/run.h"
#include "model/run/speed.h"

enum {
    RT_LONGEST_STOP_MS = 5000,
    RT_NO_TIME = -1,
    RT_MOST_STARS = 3
};

typedef struct {
    guint move;         /* the index of the move that ended the stop; never 0 */
    guint milliseconds; /* how much the stop delayed that move; at most RT_LONGEST_STOP_MS */
} RtStop;

typedef struct {
    char *route;   /* one of the letters U, D, L and R for each move */
    GArray *stops; /* of RtStop, in order; NULL if the run was not timed */
} RtTrack;

RtTrack rt_track_copy(const RtTrack *track);
void rt_track_clear(RtTrack *track);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RtTrack, rt_track_clear)

/* Returns a track with no stops, for the caller to clear. At Step speed it is untimed. */
RtTrack rt_track_new_non_stop(const char *route, RtSpeed speed);

/* The results of a run, by which it is ranked. */
typedef struct {
    int tenths; /* the score, in tenths of a point */
    guint moves;
    gint64 time; /* microseconds from the first move to the last, or RT_NO_TIME */
    gboolean finished;
    gboolean steady; /* at a timed speed, and without a stop */
} RtFigures;

/* Negative if `a` ranks before `b`: by score, then fewer moves, then less time. */
int rt_figures_compare(const RtFigures *a, const RtFigures *b);

/* A run earns one star for finishing, two for scoring 200.0, and three for 200.0 within par. */
guint rt_figures_stars(const RtFigures *figures, int par);
gboolean rt_figures_non_stop(const RtFigures *figures, int par);

/* Rounds microseconds to tenths of a second, the unit in which times are always shown. */
int rt_time_tenths(gint64 time);

typedef struct {
    gint64 time; /* since the first move */
    RtMove move;
    RtCell cell; /* the cell that the move led to */
    guint traced;
} RtMoment; /* the state of a run after one move */

/* A timeline is a track played out on its pattern. An untimed track is played at an even pace. */
typedef struct {
    GArray *moments; /* of RtMoment, one for each move that counts */
    gint64 pace;     /* microseconds per move; Step speed has none, so it uses Relaxed speed's */
    RtFigures figures;
} RtTimeline;

RtTimeline *rt_timeline_new(const RtTrack *track, const RtPattern *pattern, RtSpeed speed);
void rt_timeline_free(RtTimeline *timeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtTimeline, rt_timeline_free)

/* Returns the moment of the move with that index, owned by the timeline, or NULL past the end. */
const RtMoment *rt_timeline_at(const RtTimeline *timeline, gsize move);

RtFigures rt_track_measure(const RtTrack *track, const RtPattern *pattern, RtSpeed speed);
