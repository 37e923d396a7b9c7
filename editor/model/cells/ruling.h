/* Draws the centre lines from rt_skeleton_new() as straight runs of cells. */
#pragma once

#include "editor/model/cells/skeleton.h"
#include "editor/model/cells/spacing.h"

/* Returns the bounding box of the lines, in pixels. */
RtRect rt_ruling_measure(const GPtrArray *lines);

typedef struct {
    int side;             /* of the grid's longer side, in cells */
    int pitch;            /* see rt_spacing_fit() */
    double straightening; /* 1 follows the lines closely, and more straightens larger wobbles */
} RtRulingStyle;

/* Returns a new grid at (0, 0), and sets `spacing` to how the lines lie on it. Cells connect across
 * edges, and nearly horizontal or vertical lines are made exactly so. `lines` must not be empty. */
RtGrid *rt_ruling_draw(const GPtrArray *lines, RtRulingStyle style, RtSpacing *spacing);
