/* Measures and reshapes masks: grids of pixels that are 0 or 1. */
#pragma once

#include "model/map/grid.h"

/* A new array, by pixel, of how far each that holds `value` is from the nearest that does not. */
float *rt_mask_new_depths(const RtGrid *mask, guint8 value);

/* Moves the edge of the 1s outward by so many pixels, or inward if that is negative. */
void rt_mask_grow(RtGrid *mask, float pixels);

typedef struct {
    RtRect box;
    guint area;
} RtBlob;

typedef struct {
    GArray *all; /* of RtBlob; the first is empty, and stands for the pixels of the other value */
    guint *of;   /* by pixel, its blob's index */
} RtBlobs;

/* The connected areas of `value`. 1s touch at corners too, and 0s only across edges. */
RtBlobs rt_mask_find_blobs(const RtGrid *mask, guint8 value);
void rt_blobs_clear(RtBlobs *blobs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RtBlobs, rt_blobs_clear)

static inline const RtBlob *rt_blobs_at(const RtBlobs *blobs, gsize pixel)
{
    return &g_array_index(blobs->all, RtBlob, blobs->of[pixel]);
}

static inline int rt_rect_longer_side(RtRect rect)
{
    return MAX(rect.width, rect.height);
}

/* How many of the four that share an edge with it are 1. */
static inline int rt_mask_count_neighbours(const RtGrid *mask, RtCell at)
{
    int count = 0;
    for (RtMove move = 0; move < RT_MOVE_NONE; move++)
        count += rt_grid_get(mask, rt_cell_step(at, move));
    return count;
}

/* The eight neighbours, clockwise from above. The even ones share an edge. */
static inline RtCell rt_cell_around(RtCell cell, guint which)
{
    static const RtCell ring[] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                  {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    return (RtCell){cell.x + ring[which % 8].x, cell.y + ring[which % 8].y};
}
