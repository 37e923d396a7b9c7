/* Cleans up traced cells. A "block" is a 2 by 2 square of set cells, a "spur" is a short dead end
 * that branches off a line, and a "tip" is a spur at a sharp corner. */
#include "editor/model/cells/tidy.h"

#include "editor/model/cells/mask.h"

#include <math.h>

enum {
    LONGEST_TIP = 5,
    TIP_SIDE_LENGTH = 6
};

static int count_blocks(const RtGrid *grid, RtCell at)
{
    int count = 0;
    for (guint side = 0; side < 8; side += 2)
        count += rt_grid_get(grid, rt_cell_around(at, side)) &&
                 rt_grid_get(grid, rt_cell_around(at, side + 1)) &&
                 rt_grid_get(grid, rt_cell_around(at, side + 2));
    return count;
}

/* Whether the neighbours of `at` would still connect within three cells if it were removed. */
static gboolean has_bypass(const RtGrid *grid, RtCell at)
{
    g_autofree RtGrid *near = rt_grid_crop(grid, rt_rect_grow(rt_rect_spanning(at, at), 3));
    const guint before = rt_grid_count_pieces(near);
    rt_grid_set(near, at, 0);
    return rt_grid_count_pieces(near) == before;
}

/* Removes cells on one side whose neighbours are all linked by blocks, and so stay connected.
 * Thinning one side at a time makes a double line lose one whole row. */
static gboolean thin_side(RtGrid *grid, RtMove side)
{
    g_autofree RtGrid *before = rt_grid_crop(grid, grid->rect);
    gboolean removed = FALSE;
    for (gsize i = 0; i < rt_rect_area(grid->rect); i++) {
        const RtCell at = rt_rect_cell(grid->rect, i);
        if (!grid->cells[i] || rt_grid_get(before, rt_cell_step(at, side)))
            continue;
        const int blocks = count_blocks(grid, at);
        if (blocks > 0 && rt_mask_count_neighbours(grid, at) == blocks + 1) {
            grid->cells[i] = 0;
            removed = TRUE;
        }
    }
    return removed;
}

void rt_tidy_thin(RtGrid *grid)
{
    for (guint round = 0, idle = 0; idle < RT_MOVE_NONE; round++)
        idle = thin_side(grid, (RtMove)(round % RT_MOVE_NONE)) ? 0 : idle + 1;
    for (gsize i = 0; i < rt_rect_area(grid->rect); i++) {
        const RtCell at = rt_rect_cell(grid->rect, i);
        if (grid->cells[i] && count_blocks(grid, at) > 0 && has_bypass(grid, at))
            grid->cells[i] = 0;
    }
}

static RtCell next_on_line(const RtGrid *grid, RtCell at, RtCell from)
{
    RtMove move = 0;
    while (move < RT_MOVE_NONE && (!rt_grid_get(grid, rt_cell_step(at, move)) ||
                                   rt_cell_equal(rt_cell_step(at, move), from)))
        move++;
    return rt_cell_step(at, move);
}

/* Returns a new array of the cells from the dead end `at` up to and including the nearest fork.
 * Returns NULL if `at` is no dead end, or if more than `longest` cells come before the fork. */
static GArray *find_spur(const RtGrid *grid, RtCell at, guint longest)
{
    if (!rt_grid_get(grid, at) || rt_mask_count_neighbours(grid, at) != 1)
        return NULL;
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(RtCell));
    for (RtCell from = at; cells->len < longest && rt_mask_count_neighbours(grid, at) <= 2;) {
        const RtCell next = next_on_line(grid, at, from);
        g_array_append_val(cells, at);
        from = at;
        at = next;
    }
    g_array_append_val(cells, at);
    return rt_mask_count_neighbours(grid, at) > 2 ? g_steal_pointer(&cells) : NULL;
}

static double cosine(RtCell from, RtCell a, RtCell b)
{
    const RtCell first = {a.x - from.x, a.y - from.y};
    const RtCell second = {b.x - from.x, b.y - from.y};
    return (first.x * second.x + first.y * second.y) /
           fmax(hypot(first.x, first.y) * hypot(second.x, second.y), 1);
}

/* Whether `lines` lines meet at the spur's fork, and all the others lead away from the spur, as the
 * sides of a sharp corner do. */
static gboolean is_tip(const RtGrid *grid, const GArray *spur, int lines)
{
    const RtCell *cells = (const RtCell *)spur->data;
    const RtCell root = cells[spur->len - 1];
    gboolean tip = rt_mask_count_neighbours(grid, root) == lines;
    for (RtMove move = 0; tip && move < RT_MOVE_NONE; move++) {
        RtCell at = rt_cell_step(root, move);
        if (!rt_grid_get(grid, at) || rt_cell_equal(at, cells[spur->len - 2]))
            continue;
        RtCell from = root;
        for (int step = 0; step < TIP_SIDE_LENGTH && rt_mask_count_neighbours(grid, at) == 2;
             step++) {
            const RtCell next = next_on_line(grid, at, from);
            from = at;
            at = next;
        }
        tip = cosine(root, cells[0], at) < -0.25;
    }
    return tip;
}

void rt_tidy_short_branches(RtGrid *grid, int longest)
{
    /* Short spurs go first, so that the longer branch of a fork stays as the line's end. */
    for (guint length = 1; length <= (guint)longest; length++) {
        for (gsize i = 0; i < rt_rect_area(grid->rect); i++) {
            g_autoptr(GArray) spur = find_spur(grid, rt_rect_cell(grid->rect, i), length);
            /* The tip of an arrow, where four lines meet, is kept. So is that of a sharp corner. */
            if (spur && (is_tip(grid, spur, 4) || (spur->len > 2 && is_tip(grid, spur, 3))))
                continue;
            for (guint n = 0; spur && n + 1 < spur->len; n++)
                rt_grid_set(grid, g_array_index(spur, RtCell, n), 0);
        }
    }
}

/* Replaces the spur with a line around it, so that the corner is as long but has no dead end. */
static void widen_tip(RtGrid *grid, const GArray *spur)
{
    const RtCell *cells = (const RtCell *)spur->data;
    const RtCell root = cells[spur->len - 1];
    g_autofree RtGrid *tried =
        rt_grid_crop(grid, rt_rect_grow(rt_rect_spanning(root, cells[0]), 3));
    const guint pieces = rt_grid_count_pieces(tried);
    for (guint i = 0; i < spur->len; i++)
        rt_grid_set(tried, cells[i], 0);
    g_autofree RtGrid *sides = rt_grid_crop(tried, tried->rect);
    for (guint i = 8; i < 8 * spur->len; i++) {
        const RtCell at = rt_cell_around(cells[i / 8], i);
        /* A cell between the two sides would join them, and cut off the tip. */
        if (cosine(root, cells[0], at) > -0.8 && rt_mask_count_neighbours(sides, at) < 2)
            rt_grid_set(tried, at, 1);
    }
    for (guint i = 1; i < spur->len; i++)
        rt_grid_set(tried, cells[i], 0);
    const RtRect bounds = rt_grid_bounds(tried);
    if (rt_grid_count_pieces(tried) != pieces ||
        rt_rect_area(rt_rect_intersect(bounds, grid->rect)) != rt_rect_area(bounds))
        return;
    for (gsize i = 0; i < rt_rect_area(tried->rect); i++)
        rt_grid_set(grid, rt_rect_cell(tried->rect, i), tried->cells[i]);
}

void rt_tidy_points(RtGrid *grid)
{
    for (gsize i = 0; i < rt_rect_area(grid->rect); i++) {
        g_autoptr(GArray) spur = find_spur(grid, rt_rect_cell(grid->rect, i), LONGEST_TIP);
        if (spur && is_tip(grid, spur, 3))
            widen_tip(grid, spur);
    }
}

static gboolean replace_dot_with_ring(RtGrid *grid, RtCell middle)
{
    const RtRect ring = rt_rect_grow(rt_rect_spanning(middle, middle), 1);
    const RtRect clearance = rt_rect_grow(ring, 1);
    for (gsize i = 0; i < rt_rect_area(clearance); i++) {
        const RtCell at = rt_rect_cell(clearance, i);
        const gboolean corner = ABS(at.x - middle.x) + ABS(at.y - middle.y) == 4;
        if (rt_rect_contains(ring, at) ? !rt_rect_contains(grid->rect, at)
                                       : !corner && rt_grid_get(grid, at))
            return FALSE;
    }
    for (gsize i = 0; i < rt_rect_area(ring); i++)
        rt_grid_set(grid, rt_rect_cell(ring, i), i != rt_rect_area(ring) / 2);
    return TRUE;
}

void rt_tidy_dots(RtGrid *grid)
{
    g_auto(RtBlobs) blobs = rt_mask_find_blobs(grid, 1);
    for (guint i = 1; i < blobs.all->len; i++) {
        const RtRect box = g_array_index(blobs.all, RtBlob, i).box;
        for (gsize at = 0; rt_rect_longer_side(box) <= 2 && at < rt_rect_area(box); at++)
            if (replace_dot_with_ring(grid, rt_rect_cell(box, at)))
                break;
    }
}

RtCell rt_tidy_choose_start(const RtGrid *grid)
{
    gsize first = G_MAXSIZE;
    for (gsize i = 0; i < rt_rect_area(grid->rect); i++) {
        if (grid->cells[i] && rt_mask_count_neighbours(grid, rt_rect_cell(grid->rect, i)) == 1)
            return rt_rect_cell(grid->rect, i);
        first = grid->cells[i] ? MIN(first, i) : first;
    }
    return rt_rect_cell(grid->rect, first);
}
