/* A map's cells and its start. Immutable, so that threads can share it. */
#pragma once

#include "model/map/grid.h"

typedef struct {
    RtGrid *grid; /* cropped to the bounding box; 1 on the pattern */
    RtCell start;
    guint count; /* at least 1 */
} RtPattern;

/* Copies the grid's cells. `start` must be one of them. */
RtPattern *rt_pattern_new(const RtGrid *grid, RtCell start);

/* The same, starting on the first cell in reading order. NULL if the grid has none. */
RtPattern *rt_pattern_new_from_top(const RtGrid *grid);

/* The outline that a new data folder gets. */
RtPattern *rt_pattern_new_square(void);

RtPattern *rt_pattern_ref(const RtPattern *pattern);
void rt_pattern_unref(RtPattern *pattern);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtPattern, rt_pattern_unref)

static inline gboolean rt_pattern_has(const RtPattern *pattern, RtCell cell)
{
    return rt_grid_get(pattern->grid, cell);
}

/* New text that stands for the shape and start, wherever they lie. Records are kept under it. */
char *rt_pattern_identity(const RtPattern *pattern);
