/* Sorts a graph's corridors into an order that keeps the frontier small, and so the search fast. */
#pragma once

#include "model/par/graph.h"

/* The frontier is the junctions that have corridors both before and after a place in the order. */
enum {
    RT_MAX_FRONTIER = 23
};

/* Returns FALSE and leaves the graph unchanged if no order tried stays within RT_MAX_FRONTIER. */
gboolean rt_ordering_sort(RtGraph *graph, const RtField *field);
