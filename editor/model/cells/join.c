/* Joining pieces is a Steiner tree problem, so this is a heuristic. First, any one cell that would
 * join three or four pieces is laid. Then one piece grows: it reaches for the nearest other piece
 * by a shortest path, which may set out from a path laid earlier, until none is left. */
#include "editor/model/cells/join.h"

enum {
    EMPTY,
    APART,
    JOINED
};

static guint find_root(guint *parents, guint piece)
{
    while (parents[piece] != piece)
        piece = parents[piece] = parents[parents[piece]];
    return piece;
}

/* The different pieces beside a cell. */
static guint pieces_around(const RtGrid *grid, guint *parents, RtCell cell, guint roots[4])
{
    guint count = 0;
    for (RtMove move = 0; move < RT_MOVE_NONE; move++) {
        const RtCell next = rt_cell_step(cell, move);
        if (!rt_grid_get(grid, next))
            continue;
        roots[count] = find_root(parents, (guint)rt_rect_index(grid->rect, next));
        guint same = 0;
        while (roots[same] != roots[count])
            same++;
        count += same == count;
    }
    return count;
}

static void lay_hubs(RtGrid *grid)
{
    const guint area = (guint)rt_rect_area(grid->rect);
    g_autofree guint *parents = g_new(guint, area);
    for (guint i = 0; i < area; i++)
        parents[i] = i;
    /* The first round merges the cells there are; the others lay hubs of four, then three. */
    for (guint wanted = 5; wanted >= 3; wanted--) {
        for (guint i = 0; i < area; i++) {
            guint roots[4];
            if ((wanted == 5) != (grid->cells[i] != EMPTY))
                continue;
            const guint count = pieces_around(grid, parents, rt_rect_cell(grid->rect, i), roots);
            if (wanted < 5 && count < wanted)
                continue;
            grid->cells[i] = APART;
            for (guint n = 0; n < count; n++)
                parents[roots[n]] = find_root(parents, i);
        }
    }
}

typedef struct {
    RtGrid *grid;
    guint16 *distance; /* from the growing piece */
    GArray **rings;    /* cells waiting, by that distance */
    guint n_rings;
    guint nearest_ring;
} Growth;

static void reach(Growth *growth, RtCell cell, guint distance)
{
    guint16 *known = &growth->distance[rt_rect_index(growth->grid->rect, cell)];
    if (distance >= *known)
        return;
    *known = (guint16)distance;
    g_array_append_val(growth->rings[distance], cell);
    growth->nearest_ring = MIN(growth->nearest_ring, distance);
}

static guint distance_at(const Growth *growth, RtCell cell)
{
    return rt_rect_contains(growth->grid->rect, cell)
               ? growth->distance[rt_rect_index(growth->grid->rect, cell)]
               : G_MAXUINT16;
}

static void take_in(Growth *growth, RtCell cell)
{
    g_autoptr(GArray) piece = rt_grid_flood(growth->grid, cell, JOINED);
    for (guint i = 0; i < piece->len; i++)
        reach(growth, g_array_index(piece, RtCell, i), 0);
}

/* Lays the path back from a cell of another piece, straight where it can, and takes both in. */
static void absorb(Growth *growth, RtCell found)
{
    RtMove move = RT_MOVE_UP;
    for (RtCell cell = found; distance_at(growth, cell) > 0; cell = rt_cell_step(cell, move)) {
        rt_grid_set(growth->grid, cell, APART);
        while (distance_at(growth, rt_cell_step(cell, move)) >= distance_at(growth, cell))
            move = (move + 1) % 4;
    }
    take_in(growth, found);
}

static void grow(Growth *growth)
{
    while (growth->nearest_ring < growth->n_rings) {
        GArray *ring = growth->rings[growth->nearest_ring];
        if (ring->len == 0) {
            growth->nearest_ring++;
            continue;
        }
        const RtCell cell = g_array_index(ring, RtCell, ring->len - 1);
        g_array_set_size(ring, ring->len - 1);
        if (distance_at(growth, cell) != growth->nearest_ring)
            continue;
        if (rt_grid_get(growth->grid, cell) == APART) {
            absorb(growth, cell);
            continue;
        }
        for (RtMove move = 0; move < RT_MOVE_NONE; move++)
            if (rt_rect_contains(growth->grid->rect, rt_cell_step(cell, move)))
                reach(growth, rt_cell_step(cell, move), distance_at(growth, cell) + 1);
    }
}

void rt_join_pieces(RtGrid *grid)
{
    const gsize area = rt_rect_area(grid->rect);
    const guint8 *first = memchr(grid->cells, APART, area);
    if (!first)
        return;
    lay_hubs(grid);

    Growth growth = {.grid = grid,
                     .distance = g_new(guint16, area),
                     .n_rings = (guint)(grid->rect.width + grid->rect.height + 1)};
    memset(growth.distance, 0xff, area * sizeof *growth.distance);
    growth.rings = g_new(GArray *, growth.n_rings);
    for (guint i = 0; i < growth.n_rings; i++)
        growth.rings[i] = g_array_new(FALSE, FALSE, sizeof(RtCell));
    take_in(&growth, rt_rect_cell(grid->rect, (gsize)(first - grid->cells)));
    grow(&growth);

    for (gsize i = 0; i < area; i++)
        grid->cells[i] = grid->cells[i] != EMPTY;
    for (guint i = 0; i < growth.n_rings; i++)
        g_array_unref(growth.rings[i]);
    g_free(growth.rings);
    g_free(growth.distance);
}

RtGrid *rt_join_find_strays(const RtGrid *grid)
{
    g_autofree RtGrid *left = rt_grid_crop(grid, grid->rect);
    RtGrid *strays = rt_grid_crop(grid, grid->rect);
    RtCell seed = {0};
    guint largest = 0;
    for (gsize i = 0; i < rt_rect_area(left->rect); i++) {
        g_autoptr(GArray) piece =
            left->cells[i] ? rt_grid_flood(left, rt_rect_cell(left->rect, i), EMPTY) : NULL;
        if (piece && piece->len > largest) {
            largest = piece->len;
            seed = rt_rect_cell(left->rect, i);
        }
    }
    if (largest)
        g_array_unref(rt_grid_flood(strays, seed, EMPTY));
    return strays;
}
