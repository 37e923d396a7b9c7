/* A field reduced to junctions and corridors, which are the unbranched paths between junctions. */
#pragma once

#include "model/par/field.h"

typedef struct {
    int ends[2];       /* indexes into RtGraph.junctions */
    RtMove first_move; /* from ends[0] */
    int length;
    gboolean required; /* it has cells between its ends, and they and both ends must be visited */
} RtCorridor;

typedef struct {
    GArray *junctions; /* of int: their cells */
    GArray *corridors; /* of RtCorridor */
} RtGraph;

RtGraph rt_graph_new(const RtField *field, const RtDeadEnds *dead_ends);
void rt_graph_clear(RtGraph *graph);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RtGraph, rt_graph_clear)

/* Returns the move that continues along a corridor from a cell that was entered by `move`. */
RtMove rt_graph_follow(const RtField *field, int cell, RtMove move);
