/* Finds the centre lines of the strokes in a mask. */
#pragma once

#include "model/map/grid.h"

typedef struct {
    RtCell at;
    float depth; /* half the stroke's width there */
} RtPoint;

/* Returns a new array that owns its lines. Each is a GArray of RtPoint from one end or junction to
 * the next. Lines that meet share a point, a loop ends where it began, and a dot has one point. The
 * mask's outermost pixels must be 0. */
GPtrArray *rt_skeleton_new(const RtGrid *mask);
