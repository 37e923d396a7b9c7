/* The places along a route at which to number it, so that its order can be read off a drawing. */
#pragma once

#include "model/map/grid.h"

/* A new array of RtCell, in the route's order. The last is its end, and no other is twice in it or
 * is the start. They are some `spacing` moves apart, and nearer after a fork. */
GArray *rt_waypoints_new(const RtGrid *grid, RtCell start, const char *route, guint spacing);
