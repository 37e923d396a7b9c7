/* Straight lines of cells. */
#include "editor/model/cells/line.h"

GArray *rt_line_new(RtCell from, RtCell to)
{
    const int across = ABS(to.x - from.x);
    const int down = ABS(to.y - from.y);
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(RtCell));
    g_array_append_val(cells, from);
    for (int x = 0, y = 0; x < across || y < down;) {
        /* Step over whichever cell border the true line meets first. */
        const gboolean sideways =
            y == down || (x < across && (1 + 2 * x) * down < (1 + 2 * y) * across);
        x += sideways;
        y += !sideways;
        const RtCell cell = {from.x + (to.x < from.x ? -x : x), from.y + (to.y < from.y ? -y : y)};
        g_array_append_val(cells, cell);
    }
    return cells;
}

void rt_line_draw(RtGrid *grid, RtCell a, RtCell b)
{
    g_autoptr(GArray) cells = a.y < b.y ? rt_line_new(a, b) : rt_line_new(b, a);
    for (guint i = 0; i < cells->len; i++)
        rt_grid_set(grid, g_array_index(cells, RtCell, i), 1);
}

RtCell rt_line_even_out(RtCell from, RtCell to, gboolean square, RtRect bounds)
{
    const int across = ABS(to.x - from.x);
    const int down = ABS(to.y - from.y);
    const RtCell direction = {!square && 2 * across < down ? 0
                              : to.x < from.x              ? -1
                                                           : 1,
                              !square && 2 * down < across ? 0
                              : to.y < from.y              ? -1
                                                           : 1};
    int length = MAX(across, down);
    while (length > 0 && !rt_rect_contains(bounds, (RtCell){from.x + direction.x * length,
                                                            from.y + direction.y * length}))
        length--;
    return (RtCell){from.x + direction.x * length, from.y + direction.y * length};
}
