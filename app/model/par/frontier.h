/* The exact search for the shortest walk. frontier.c explains the method. */
#pragma once

#include "model/par/plan.h"

#include <gio/gio.h>

typedef struct {
    int best;    /* in: the cost to beat. out: the cost found, if lower */
    int bound;   /* out: no walk costs less */
    gint64 work; /* in: how many states it may make. out: how many of those are left */
} RtFrontierBudget;

/* Keeps about `beam` states a layer. If it beats `best`, returns each layer's RtCorridorUse for the
 * caller to free; otherwise NULL. Costs exclude the plan's base and the moves in dead ends. */
guint8 *rt_frontier_search(const RtPlan *plan, int beam, RtFrontierBudget *budget,
                           GCancellable *cancellable);

/* Converts the result of rt_frontier_search() to crossings, which the caller frees. */
guint8 *rt_frontier_crossings(const RtGraph *graph, const RtField *field, const guint8 *uses);
