/* Exact search: dynamic programming over the frontier, one corridor at a time. */
#pragma once

#include "model/par/plan.h"

#include <gio/gio.h>

typedef struct {
    int best;    /* in: the cost to beat. out: the cost found, if lower */
    int bound;   /* out: no walk costs less */
    gint64 work; /* in: how many states it may make. out: how many of those are left */
} RtFrontierBudget;

/* Keeps at most about `beam` states a layer. Returns each layer's RtCorridorUse in a new array if
 * it beat `best`, else NULL. Costs leave out the plan's base and the moves in spurs. */
guint8 *rt_frontier_search(const RtPlan *plan, int beam, RtFrontierBudget *budget,
                           GCancellable *cancellable);

/* The new crossings of the walk that makes these uses. */
guint8 *rt_frontier_crossings(const RtGraph *graph, const RtField *field, const guint8 *uses);
