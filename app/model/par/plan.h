/* The plan holds what the frontier search needs to know in advance about each corridor. */
#pragma once

#include "model/par/graph.h"

/* The ways in which a shortest walk can use a corridor. */
typedef enum {
    RT_USE_ONCE,
    RT_USE_TWICE,
    RT_USE_NOT_THROUGH, /* the walk goes in as far as it must, and comes back out */
    RT_USE_END_FROM_0,  /* the walk enters from ends[0], and ends inside */
    RT_USE_END_FROM_1,
    RT_N_USES,
} RtCorridorUse;

/* Returns how often the use crosses the edge at one end, not counting a trip in and back out. */
static inline int rt_use_crossings(RtCorridorUse use, int end)
{
    return use == RT_USE_TWICE ? 2 : use == RT_USE_ONCE || (int)use == RT_USE_END_FROM_0 + end;
}

/* A layer is the search's step for one corridor. Each frontier junction holds a numbered slot. */
typedef struct {
    struct {
        int slot;
        gboolean start_enters; /* this is the start's first corridor */
        gboolean leaves;       /* this is the junction's last corridor */
        gboolean required;
        int depth; /* the depth of the junction's deepest dead end */
    } ends[2];
    RtCorridorUse n_uses;
    int cost[RT_N_USES]; /* beyond the plan's base */

    /* These fields describe the search after this corridor. */
    guint32 required_slots; /* a bit for each slot whose junction must be visited */
    int unseen_need;        /* the crossings that junctions not yet on the frontier need */
    int deepest_left;       /* the depth of the deepest dead end at any later corridor */
} RtLayer;

typedef struct {
    RtLayer *layers;
    int count;
    int slots;
    int base;    /* the moves that every walk spends on corridors' inner cells */
    int *parity; /* NULL where it would be too large; see rt_plan_parity_bound() */
} RtPlan;

/* The graph must have been sorted by rt_ordering_sort(). */
RtPlan rt_plan_new(const RtGraph *graph, const RtField *field, const RtDeadEnds *dead_ends);
void rt_plan_clear(RtPlan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RtPlan, rt_plan_clear)

/* Returns a lower bound on the cost from a layer on, found by allowing a disconnected walk. `odd`
 * has a bit for each slot with an odd number of crossings. */
static inline int rt_plan_parity_bound(const RtPlan *plan, int layer, guint32 odd, gboolean ended)
{
    return plan->parity[((gsize)layer << plan->slots | odd) << 1 | (ended ? 1U : 0U)];
}
