/* What the frontier search decides at each corridor, and what the rest must cost at the least. */
#pragma once

#include "model/par/graph.h"

/* The ways in which a shortest walk can use a corridor. */
typedef enum {
    RT_USE_ONCE,
    RT_USE_TWICE,
    RT_USE_NOT_THROUGH, /* in and out again, as far as its cells need */
    RT_USE_END_FROM_0,  /* the walk enters from ends[0], and ends inside */
    RT_USE_END_FROM_1,
    RT_N_USES,
} RtCorridorUse;

/* How many times the use crosses the edge at one end, leaving out any trip in and out again. */
static inline int rt_use_crossings(RtCorridorUse use, int end)
{
    return use == RT_USE_TWICE ? 2 : use == RT_USE_ONCE || (int)use == RT_USE_END_FROM_0 + end;
}

/* One corridor. Each junction on the frontier holds a numbered slot. */
typedef struct {
    struct {
        int slot;
        gboolean start_enters; /* this is the start's first corridor */
        gboolean leaves;       /* this is the junction's last */
        gboolean required;
        int depth; /* of its deepest spur */
    } ends[2];
    RtCorridorUse n_uses;
    int cost[RT_N_USES]; /* beyond the plan's base */

    /* As things stand after this corridor: */
    guint32 required_slots;
    int unseen_need; /* the crossings that junctions not yet on the frontier need */
    int deepest_left;
} RtLayer;

typedef struct {
    RtLayer *layers;
    int count;
    int slots;
    int base;    /* the moves that every walk spends on corridors' inner cells */
    int *parity; /* NULL where it would be too large; see rt_plan_parity_bound() */
} RtPlan;

/* The graph must have been through rt_ordering_sort(). */
RtPlan rt_plan_new(const RtGraph *graph, const RtField *field, const RtDeadEnds *dead_ends);
void rt_plan_clear(RtPlan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RtPlan, rt_plan_clear)

/* The least cost from a layer on, were the walk allowed to be in pieces. `odd` has a bit for each
 * slot with an odd number of crossings. */
static inline int rt_plan_parity_bound(const RtPlan *plan, int layer, guint32 odd, gboolean ended)
{
    return plan->parity[((gsize)layer << plan->slots | odd) << 1 | (ended ? 1U : 0U)];
}
