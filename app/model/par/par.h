/* Par: the fewest moves that visit every cell of a pattern without leaving it. */
#pragma once

#include "model/map/pattern.h"

#include <gio/gio.h>

typedef struct {
    guint pieces;
    char *route; /* the shortest route found; NULL for a map in several pieces, which has no par */
    gboolean proven; /* no shorter route exists */
    int fewest;      /* no route has fewer moves than this */
} RtPar;

void rt_par_free(RtPar *par);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtPar, rt_par_free)

enum {
    RT_NO_PAR = -1
};

typedef enum {
    RT_PAR_PENDING,
    RT_PAR_NONE, /* the map is in several pieces */
    RT_PAR_BEST_KNOWN,
    RT_PAR_PROVEN,
} RtParKind;

/* A par as screens show it. */
typedef struct {
    RtParKind kind;
    int moves; /* or RT_NO_PAR */
    guint pieces;
} RtParFigure;

/* `par` is NULL while it is being worked out. */
RtParFigure rt_par_figure(const RtPar *par);

/* The search is limited by work done, not by time, so a map has the same par on every machine. If
 * cancelled, it soon returns the best route so far. The caller frees the result. */
RtPar *rt_par_solve(const RtPattern *pattern, GCancellable *cancellable);

/* Like rt_par_solve(), but starts at `from` and covers only the unvisited cells of that piece. */
RtPar *rt_par_solve_from(const RtPattern *pattern, const RtGrid *visited, RtCell from,
                         GCancellable *cancellable);

/* The same, but it stops once it has a route of at most `most` moves, or `fewest` is above that. */
RtPar *rt_par_solve_within(const RtPattern *pattern, const RtGrid *visited, RtCell from, int most,
                           GCancellable *cancellable);

/* Called in the main context, unless the search was cancelled. The callee owns `par`. */
typedef void (*RtParFunc)(RtPar *par, gpointer user_data);

void rt_par_solve_async(const RtPattern *pattern, GCancellable *cancellable, RtParFunc solved,
                        gpointer user_data);

/* Runs rt_hint_find() in a thread, and passes its result as the route. `visited` is copied. */
void rt_par_hint_async(const RtPattern *pattern, const RtGrid *visited, RtCell from,
                       GCancellable *cancellable, RtParFunc solved, gpointer user_data);

/* Returns a route, for the caller to free, from any cell in the rectangle of `visited`. From off
 * the pattern or on a finished piece, it first reaches an untraced cell with the fewest new
 * misses. */
char *rt_hint_find(const RtPattern *pattern, const RtGrid *visited, RtCell from,
                   GCancellable *cancellable);
