/* The centre lines of a mask's strokes. */
#pragma once

#include "model/map/grid.h"

typedef struct {
    RtCell at;
    float depth; /* half the stroke's width there */
} RtPoint;

/* A new array of lines, each a GArray of RtPoint from one end or junction to the next. Lines that
 * meet share a point; a ring ends where it began, and a dot has one point. The mask must have an
 * empty edge. */
GPtrArray *rt_skeleton_new(const RtGrid *mask);
