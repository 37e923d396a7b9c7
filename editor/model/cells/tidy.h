/* Makes ruled cells fit to be traced. */
#pragma once

#include "model/map/grid.h"

/* Wherever four cells make a block, takes some away, without cutting anything off. */
void rt_tidy_thin(RtGrid *grid);

/* At a sharp corner two lines run together into a dead end. This parts them again. */
void rt_tidy_points(RtGrid *grid);

/* A dot would be lost in the line that joins it, so where there is room it becomes a ring. */
void rt_tidy_dots(RtGrid *grid);

/* Takes away the dead ends of at most so many cells that branch off a line. */
void rt_tidy_whiskers(RtGrid *grid, int longest);

/* Where tracing best begins: at a dead end if there is one. The grid must have a cell. */
RtCell rt_tidy_choose_start(const RtGrid *grid);
