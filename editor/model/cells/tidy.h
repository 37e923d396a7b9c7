/* Cleans up the cells traced from an image or a font, so that they make a playable map. */
#pragma once

#include "model/map/grid.h"

/* Removes cells from 2 by 2 blocks, wherever that disconnects nothing. */
void rt_tidy_thin(RtGrid *grid);

/* Separates the two sides of a sharp corner where they have merged into a dead end. */
void rt_tidy_points(RtGrid *grid);

/* Turns each dot into a ring if there is room, since a dot would vanish in the line joining it. */
void rt_tidy_dots(RtGrid *grid);

/* Removes the dead ends of at most `longest` cells that branch off a line. */
void rt_tidy_short_branches(RtGrid *grid, int longest);

/* Returns the first dead end, or else the first cell. The grid must not be empty. */
RtCell rt_tidy_choose_start(const RtGrid *grid);
