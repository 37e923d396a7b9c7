/* Straight lines whose cells are joined across edges, never only at corners. */
#pragma once

#include "model/map/grid.h"

/* A new array of the RtCell from one end to the other. */
GArray *rt_line_new(RtCell from, RtCell to);

/* Sets the line's cells to 1. Mirrored lines get mirrored steps. */
void rt_line_lay(RtGrid *grid, RtCell a, RtCell b);

/* An end near `to`, within `room`, that makes the line level, upright or diagonal; for a `square`,
 * always diagonal. */
RtCell rt_line_even_out(RtCell from, RtCell to, gboolean square, RtRect room);
