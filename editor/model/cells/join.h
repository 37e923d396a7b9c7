/* Finding a map's stray pieces, and joining them up. */
#pragma once

#include "model/map/grid.h"

/* Lays as few new cells as it reasonably can, until the grid's cells are one piece. */
void rt_join_pieces(RtGrid *grid);

/* A new grid with every cell but those of the largest piece. */
RtGrid *rt_join_find_strays(const RtGrid *grid);
