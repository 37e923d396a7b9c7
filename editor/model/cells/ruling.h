/* Draws the centre lines from rt_skeleton_new() as straight runs of cells. */
#pragma once

#include "editor/model/cells/skeleton.h"

/* Returns the bounding box of the lines, in pixels. */
RtRect rt_ruling_measure(const GPtrArray *lines);

/* Returns a new grid at (0, 0), `side` cells on its longer side. Cells connect across edges, and
 * nearly horizontal or vertical lines are made exactly so. `lines` must not be empty. */
RtGrid *rt_ruling_draw(const GPtrArray *lines, int side);
