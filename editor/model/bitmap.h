/* Turns shades of ink into cells. */
#pragma once

#include "model/map/grid.h"

enum {
    RT_HALF_INK = 128
};

typedef struct {
    int threshold; /* the least ink, 1 to 255, that lays a cell */
    gboolean outline;
    gboolean join;
} RtTracing;

/* A new grid of cells, from one whose bytes are amounts of ink. */
RtGrid *rt_bitmap_trace(const RtGrid *ink, RtTracing tracing);
