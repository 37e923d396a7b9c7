/* Cells, moves between them, rectangles, and grids that store one byte for each cell. */
#pragma once

#include <glib.h>

/* Coordinates in a map file run from 0 to one less than this. */
enum {
    RT_MAP_SIDE = 512
};

typedef struct {
    int x;
    int y;
} RtCell;
typedef struct {
    int x;
    int y;
    int width;
    int height;
} RtRect;

/* Clockwise, so that opposites are two apart. */
typedef enum {
    RT_MOVE_UP,
    RT_MOVE_RIGHT,
    RT_MOVE_DOWN,
    RT_MOVE_LEFT,
    RT_MOVE_NONE
} RtMove;

char rt_move_letter(RtMove move);

/* Accepts U, R, D or L in either case. Anything else gives RT_MOVE_NONE. */
RtMove rt_move_from_letter(char letter);

/* Returns the direction nearest to the offset (x, y), with y pointing down. Returns RT_MOVE_NONE if
 * both x and y are within `reach` of 0. */
RtMove rt_move_toward(double x, double y, double reach);

static inline RtMove rt_move_opposite(RtMove move)
{
    return (RtMove)((move + 2) % 4);
}

static inline RtCell rt_cell_step(RtCell cell, RtMove move)
{
    return (RtCell){cell.x + (move == RT_MOVE_RIGHT) - (move == RT_MOVE_LEFT),
                    cell.y + (move == RT_MOVE_DOWN) - (move == RT_MOVE_UP)};
}

static inline gboolean rt_cell_equal(RtCell a, RtCell b)
{
    return a.x == b.x && a.y == b.y;
}

static inline gboolean rt_rect_contains(RtRect rect, RtCell cell)
{
    return cell.x >= rect.x && cell.y >= rect.y && cell.x < rect.x + rect.width &&
           cell.y < rect.y + rect.height;
}

static inline gsize rt_rect_area(RtRect rect)
{
    return (gsize)rect.width * (gsize)rect.height;
}

/* Cells are numbered by row, then column. */
static inline gsize rt_rect_index(RtRect rect, RtCell cell)
{
    return (gsize)(cell.y - rect.y) * (gsize)rect.width + (gsize)(cell.x - rect.x);
}

static inline RtCell rt_rect_cell(RtRect rect, gsize index)
{
    return (RtCell){rect.x + (int)(index % (gsize)rect.width),
                    rect.y + (int)(index / (gsize)rect.width)};
}

/* The smallest rectangle that holds both cells. */
RtRect rt_rect_spanning(RtCell a, RtCell b);
RtRect rt_rect_grow(RtRect rect, int margin);
RtRect rt_rect_intersect(RtRect a, RtRect b);
/* An empty rectangle adds nothing. */
RtRect rt_rect_union(RtRect a, RtRect b);
RtCell rt_rect_clamp(RtRect rect, RtCell cell);

typedef struct {
    RtRect rect;
    guint8 cells[];
} RtGrid;

/* Returns a new grid of zeros. Grids are freed with g_free(). */
RtGrid *rt_grid_new(RtRect rect);

/* Returns a new grid that covers `rect`, with its cells copied from `grid`. */
RtGrid *rt_grid_crop(const RtGrid *grid, RtRect rect);

/* Returns 0 outside the grid. */
static inline guint8 rt_grid_get(const RtGrid *grid, RtCell cell)
{
    return rt_rect_contains(grid->rect, cell) ? grid->cells[rt_rect_index(grid->rect, cell)] : 0;
}

/* Does nothing outside the grid. */
static inline void rt_grid_set(RtGrid *grid, RtCell cell, guint8 value)
{
    if (rt_rect_contains(grid->rect, cell))
        grid->cells[rt_rect_index(grid->rect, cell)] = value;
}

/* The bounding box of the cells that are not zero; empty if there are none. */
RtRect rt_grid_bounds(const RtGrid *grid);

/* Flood-fills from `seed` across edges with `value`, which must differ from the seed's value.
 * Returns a new array of the cells (RtCell) that were filled. */
GArray *rt_grid_flood(RtGrid *grid, RtCell seed, guint8 value);

/* Counts the edge-connected groups of cells that hold 1. */
guint rt_grid_count_pieces(const RtGrid *grid);
