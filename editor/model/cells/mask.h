/* Measures and reshapes masks. A mask is a grid of pixels that are 0 or 1. */
#pragma once

#include "model/map/grid.h"

/* Returns a new array: for each pixel with `value`, its distance to the nearest one without. */
float *rt_mask_new_depths(const RtGrid *mask, guint8 value);

/* Expands the areas of 1s by `pixels`, or shrinks them if that is negative. */
void rt_mask_grow(RtGrid *mask, float pixels);

typedef struct {
    RtRect box;
    guint area;
} RtBlob;

typedef struct {
    GArray *all; /* RtBlob, one per area; the first is empty and stands for the other value */
    guint *of;   /* for each pixel, the index of its blob in `all` */
} RtBlobs;

/* Finds the blobs, or connected areas, of `value`. 1s connect at corners too, 0s only at edges. */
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

/* Counts the 1s among the four cells that share an edge with `at`. */
static inline int rt_mask_count_neighbours(const RtGrid *mask, RtCell at)
{
    int count = 0;
    for (RtMove move = 0; move < RT_MOVE_NONE; move++)
        count += rt_grid_get(mask, rt_cell_step(at, move));
    return count;
}

/* Returns a neighbour, numbered 0 to 7 clockwise from above. The even ones share an edge. */
static inline RtCell rt_cell_around(RtCell cell, guint which)
{
    static const RtCell ring[] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                  {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    return (RtCell){cell.x + ring[which % 8].x, cell.y + ring[which % 8].y};
}
