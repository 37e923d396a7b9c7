/* Puts a graph's corridors in an order that keeps the frontier small. */
#pragma once

#include "model/par/graph.h"

/* The most junctions that can have corridors both before and after one place in the order. */
enum {
    RT_MAX_FRONTIER = 23
};

/* FALSE, with the graph as it was, if no order found keeps within RT_MAX_FRONTIER. */
gboolean rt_ordering_sort(RtGraph *graph, const RtField *field);
