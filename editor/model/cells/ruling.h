/* Rules centre lines onto cells. */
#pragma once

#include "editor/model/cells/skeleton.h"

/* The box around the lines of rt_skeleton_new(). */
RtRect rt_ruling_measure(const GPtrArray *lines);

/* A new grid at (0, 0) with the lines, `side` cells on its longer side. They are joined across
 * edges, and those that are nearly level or upright are made so. There must be a line. */
RtGrid *rt_ruling_draw(const GPtrArray *lines, int side);
