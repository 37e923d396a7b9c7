/* A pattern is a map's cells and its start. It is immutable, so that threads can share it. */
#pragma once

#include "model/map/grid.h"

typedef struct {
    RtGrid *grid; /* cropped to the bounding box; the pattern's cells hold 1 */
    RtCell start;
    guint count; /* the number of cells, at least 1 */
} RtPattern;

/* Copies the grid's cells. `start` must be one of them. */
RtPattern *rt_pattern_new(const RtGrid *grid, RtCell start);

/* Like rt_pattern_new(), starting on the first cell in reading order. An empty grid gives NULL. */
RtPattern *rt_pattern_new_from_top(const RtGrid *grid);

/* Returns the default map, the outline of a square, which a new data folder gets. */
RtPattern *rt_pattern_new_square(void);

RtPattern *rt_pattern_ref(const RtPattern *pattern);
void rt_pattern_unref(RtPattern *pattern);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtPattern, rt_pattern_unref)

static inline gboolean rt_pattern_has(const RtPattern *pattern, RtCell cell)
{
    return rt_grid_get(pattern->grid, cell);
}

/* Returns a new hash of the shape and start, ignoring position. Records are stored under it. */
char *rt_pattern_identity(const RtPattern *pattern);
