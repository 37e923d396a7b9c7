/* Finds a map's disconnected pieces, and joins them. */
#pragma once

#include "model/map/grid.h"

/* Adds cells, as few as it reasonably can, until the grid's cells form one piece. */
void rt_join_pieces(RtGrid *grid);

/* Returns a new grid with every cell except those of the largest piece. */
RtGrid *rt_join_find_strays(const RtGrid *grid);
