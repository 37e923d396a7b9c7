/* A field contracted to junctions and corridors. */
#pragma once

#include "model/par/field.h"

typedef struct {
    int ends[2];       /* junctions */
    RtMove first_move; /* from ends[0] */
    int length;
    gboolean required; /* it has inner cells, and they, like both its ends, must be visited */
} RtCorridor;

typedef struct {
    GArray *junctions; /* of int: their cells */
    GArray *corridors; /* of RtCorridor */
} RtGraph;

RtGraph rt_graph_new(const RtField *field, const RtDeadEnds *dead_ends);
void rt_graph_clear(RtGraph *graph);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RtGraph, rt_graph_clear)

/* The way on from an inner cell of a corridor, which was entered by `move`. */
RtMove rt_graph_follow(const RtField *field, int cell, RtMove move);
