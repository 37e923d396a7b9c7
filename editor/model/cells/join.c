/* Joins a grid's pieces. The fewest new cells would be a Steiner tree, so this is a heuristic. It
 * first sets each cell that alone joins three or four pieces. It then grows one piece, by adding a
 * shortest path from any of its cells to the nearest other piece, until no other is left. */
#include "editor/model/cells/join.h"

enum {
    EMPTY,
    UNJOINED,
    JOINED
};

static guint find_root(guint *parents, guint piece)
{
    while (parents[piece] != piece)
        piece = parents[piece] = parents[parents[piece]];
    return piece;
}

/* Puts the root of each different piece next to `cell` into `roots`, and returns their number. */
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

static void add_junction_cells(RtGrid *grid)
{
    const guint area = (guint)rt_rect_area(grid->rect);
    g_autofree guint *parents = g_new(guint, area);
    for (guint i = 0; i < area; i++)
        parents[i] = i;
    /* Round 5 merges the existing cells. Rounds 4 and 3 add cells that join that many pieces. */
    for (guint wanted = 5; wanted >= 3; wanted--) {
        for (guint i = 0; i < area; i++) {
            guint roots[4];
            if ((wanted == 5) != (grid->cells[i] != EMPTY))
                continue;
            const guint count = pieces_around(grid, parents, rt_rect_cell(grid->rect, i), roots);
            if (wanted < 5 && count < wanted)
                continue;
            grid->cells[i] = UNJOINED;
            for (guint n = 0; n < count; n++)
                parents[roots[n]] = find_root(parents, i);
        }
    }
}

typedef struct {
    RtGrid *grid;
    guint16 *distance;  /* of each cell from the growing piece */
    GPtrArray *buckets; /* the cells still to visit, in one GArray for each distance */
    guint nearest_bucket;
} Search;

static void enqueue(Search *search, RtCell cell, guint distance)
{
    guint16 *known = &search->distance[rt_rect_index(search->grid->rect, cell)];
    if (distance >= *known)
        return;
    *known = (guint16)distance;
    g_array_append_val(search->buckets->pdata[distance], cell);
    search->nearest_bucket = MIN(search->nearest_bucket, distance);
}

static guint distance_at(const Search *search, RtCell cell)
{
    return rt_rect_contains(search->grid->rect, cell)
               ? search->distance[rt_rect_index(search->grid->rect, cell)]
               : G_MAXUINT16;
}

static void mark_joined(Search *search, RtCell cell)
{
    g_autoptr(GArray) piece = rt_grid_flood(search->grid, cell, JOINED);
    for (guint i = 0; i < piece->len; i++)
        enqueue(search, g_array_index(piece, RtCell, i), 0);
}

/* Joins the piece at `found` by a path back to the growing piece, as straight as possible. */
static void connect_piece(Search *search, RtCell found)
{
    RtMove move = RT_MOVE_UP;
    for (RtCell cell = found; distance_at(search, cell) > 0; cell = rt_cell_step(cell, move)) {
        rt_grid_set(search->grid, cell, UNJOINED);
        while (distance_at(search, rt_cell_step(cell, move)) >= distance_at(search, cell))
            move = (move + 1) % 4;
    }
    mark_joined(search, found);
}

static void grow(Search *search)
{
    while (search->nearest_bucket < search->buckets->len) {
        GArray *bucket = search->buckets->pdata[search->nearest_bucket];
        if (bucket->len == 0) {
            search->nearest_bucket++;
            continue;
        }
        const RtCell cell = g_array_index(bucket, RtCell, bucket->len - 1);
        g_array_set_size(bucket, bucket->len - 1);
        if (distance_at(search, cell) != search->nearest_bucket)
            continue;
        if (rt_grid_get(search->grid, cell) == UNJOINED) {
            connect_piece(search, cell);
            continue;
        }
        for (RtMove move = 0; move < RT_MOVE_NONE; move++)
            if (rt_rect_contains(search->grid->rect, rt_cell_step(cell, move)))
                enqueue(search, rt_cell_step(cell, move), distance_at(search, cell) + 1);
    }
}

void rt_join_pieces(RtGrid *grid)
{
    const gsize area = rt_rect_area(grid->rect);
    const guint8 *first = memchr(grid->cells, UNJOINED, area);
    if (!first)
        return;
    add_junction_cells(grid);

    g_autofree guint16 *distance = g_new(guint16, area);
    memset(distance, 0xff, area * sizeof *distance);
    g_autoptr(GPtrArray) buckets = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int i = 0; i <= grid->rect.width + grid->rect.height; i++)
        g_ptr_array_add(buckets, g_array_new(FALSE, FALSE, sizeof(RtCell)));
    Search search = {grid, distance, buckets, 0};
    mark_joined(&search, rt_rect_cell(grid->rect, (gsize)(first - grid->cells)));
    grow(&search);

    for (gsize i = 0; i < area; i++)
        grid->cells[i] = grid->cells[i] != EMPTY;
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
