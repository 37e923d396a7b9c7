/* Chooses the cells along a route to label with numbers, so that a drawing shows its order. */
#pragma once

#include "model/map/grid.h"

/* Returns a new array of RtCell in route order, about `spacing` moves apart and closer after a
 * fork. The last is the route's end; only that one can repeat another or be the start. */
GArray *rt_waypoints_new(const RtGrid *grid, RtCell start, const char *route, guint spacing);
