/* Par: the fewest moves that visit every cell of a pattern without leaving it. */
#pragma once

#include "model/map/pattern.h"

#include <gio/gio.h>

typedef struct {
    guint pieces;
    char *route; /* always a real one; NULL for a map in several pieces, which has no par */
    gboolean proven;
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

/* The search is bounded by work, not time, so a map has the same par on every machine.
 * Cancelling makes it return soon, with the best it has. */
RtPar *rt_par_solve(const RtPattern *pattern, GCancellable *cancellable);

/* The best way found to visit, from `from`, what is left of the piece that cell is in. */
RtPar *rt_par_solve_from(const RtPattern *pattern, const RtGrid *visited, RtCell from,
                         GCancellable *cancellable);

/* Called in the main context, unless the search was cancelled. The callee owns `par`. */
typedef void (*RtParFunc)(RtPar *par, gpointer user_data);

void rt_par_solve_async(const RtPattern *pattern, GCancellable *cancellable, RtParFunc solved,
                        gpointer user_data);

/* As rt_hint_find(), whose result is the route. `visited` is copied. */
void rt_par_hint_async(const RtPattern *pattern, const RtGrid *visited, RtCell from,
                       GCancellable *cancellable, RtParFunc solved, gpointer user_data);

/* New moves that go on from any cell of the board, which is the rectangle of `visited`.
 * From off the pattern, or a piece that is done, they first make as few new misses as can be. */
char *rt_hint_find(const RtPattern *pattern, const RtGrid *visited, RtCell from,
                   GCancellable *cancellable);
