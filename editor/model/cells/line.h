/* Straight lines in which each cell shares an edge with the next, never only a corner. */
#pragma once

#include "model/map/grid.h"

/* Returns a new array of the line's cells (RtCell), in order from `from` to `to`. */
GArray *rt_line_new(RtCell from, RtCell to);

/* Sets the line's cells to 1. It works from the top, so that left and right slopes match. */
void rt_line_draw(RtGrid *grid, RtCell a, RtCell b);

/* Returns an end near `to` and inside `bounds` that makes the line horizontal, vertical or
 * diagonal. With `square`, the line is always diagonal. */
RtCell rt_line_even_out(RtCell from, RtCell to, gboolean square, RtRect bounds);
