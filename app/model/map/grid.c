/* Cells, moves between them, rectangles, and grids that store one byte for each cell. */
#include "model/map/grid.h"

static const char letters[] = "URDL";

char rt_move_letter(RtMove move)
{
    return letters[move];
}

RtMove rt_move_toward(double x, double y, double reach)
{
    if (MAX(ABS(x), ABS(y)) <= reach)
        return RT_MOVE_NONE;
    if (ABS(x) >= ABS(y))
        return x > 0 ? RT_MOVE_RIGHT : RT_MOVE_LEFT;
    return y > 0 ? RT_MOVE_DOWN : RT_MOVE_UP;
}

RtMove rt_move_from_letter(char letter)
{
    const char *found = strchr(letters, g_ascii_toupper(letter));
    return found ? (RtMove)(found - letters) : RT_MOVE_NONE;
}

RtRect rt_rect_spanning(RtCell a, RtCell b)
{
    return (RtRect){MIN(a.x, b.x), MIN(a.y, b.y), ABS(a.x - b.x) + 1, ABS(a.y - b.y) + 1};
}

RtRect rt_rect_grow(RtRect rect, int margin)
{
    return (RtRect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                    rect.height + 2 * margin};
}

RtRect rt_rect_intersect(RtRect a, RtRect b)
{
    const int x = MAX(a.x, b.x);
    const int y = MAX(a.y, b.y);
    const RtRect common = {x, y, MIN(a.x + a.width, b.x + b.width) - x,
                           MIN(a.y + a.height, b.y + b.height) - y};
    return common.width > 0 && common.height > 0 ? common : (RtRect){0};
}

RtRect rt_rect_union(RtRect a, RtRect b)
{
    if (!rt_rect_area(a) || !rt_rect_area(b))
        return rt_rect_area(a) ? a : b;
    const int x = MIN(a.x, b.x);
    const int y = MIN(a.y, b.y);
    return (RtRect){x, y, MAX(a.x + a.width, b.x + b.width) - x,
                    MAX(a.y + a.height, b.y + b.height) - y};
}

RtCell rt_rect_clamp(RtRect rect, RtCell cell)
{
    return (RtCell){CLAMP(cell.x, rect.x, rect.x + rect.width - 1),
                    CLAMP(cell.y, rect.y, rect.y + rect.height - 1)};
}

RtGrid *rt_grid_new(RtRect rect)
{
    RtGrid *grid = g_malloc0(sizeof(RtGrid) + rt_rect_area(rect));
    grid->rect = rect;
    return grid;
}

RtGrid *rt_grid_crop(const RtGrid *grid, RtRect rect)
{
    RtGrid *part = rt_grid_new(rect);
    const RtRect common = rt_rect_intersect(grid->rect, rect);
    for (int y = common.y; y < common.y + common.height; y++) {
        const RtCell first = {common.x, y};
        memcpy(part->cells + rt_rect_index(rect, first),
               grid->cells + rt_rect_index(grid->rect, first), (gsize)common.width);
    }
    return part;
}

RtRect rt_grid_bounds(const RtGrid *grid)
{
    RtRect bounds = {0};
    const RtRect rect = grid->rect;
    for (int y = 0; y < rect.height; y++) {
        const guint8 *row = grid->cells + (gsize)y * (gsize)rect.width;
        if (rect.width > 0 && !row[0] && memcmp(row, row + 1, (gsize)rect.width - 1) == 0)
            continue; /* most rows are empty, and memcmp() is the fastest test for that */
        int first = 0;
        int end = rect.width;
        while (first < end && !row[first])
            first++;
        while (first < end && !row[end - 1])
            end--;
        if (first < end)
            bounds = rt_rect_union(bounds, (RtRect){rect.x + first, rect.y + y, end - first, 1});
    }
    return bounds;
}

GArray *rt_grid_flood(RtGrid *grid, RtCell seed, guint8 value)
{
    const guint8 old = rt_grid_get(grid, seed);
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(RtCell));
    g_return_val_if_fail(old != value && rt_rect_contains(grid->rect, seed), cells);
    rt_grid_set(grid, seed, value);
    g_array_append_val(cells, seed);
    for (guint i = 0; i < cells->len; i++) {
        for (RtMove move = 0; move < RT_MOVE_NONE; move++) {
            const RtCell next = rt_cell_step(g_array_index(cells, RtCell, i), move);
            if (rt_rect_contains(grid->rect, next) && rt_grid_get(grid, next) == old) {
                rt_grid_set(grid, next, value);
                g_array_append_val(cells, next);
            }
        }
    }
    return cells;
}

guint rt_grid_count_pieces(const RtGrid *grid)
{
    g_autofree RtGrid *left = rt_grid_crop(grid, grid->rect);
    guint pieces = 0;
    for (gsize i = 0; i < rt_rect_area(left->rect); i++) {
        if (left->cells[i] == 1) {
            g_array_unref(rt_grid_flood(left, rt_rect_cell(left->rect, i), 0));
            pieces++;
        }
    }
    return pieces;
}
