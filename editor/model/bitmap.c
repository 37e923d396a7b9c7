/* Turns shades of ink into cells. */
#include "editor/model/bitmap.h"

#include "editor/model/join.h"

/* Corners count, which is what keeps the outline joined across edges. */
static gboolean is_inside(const RtGrid *ink, RtCell cell, int threshold)
{
    const RtRect around = rt_rect_grow((RtRect){cell.x, cell.y, 1, 1}, 1);
    for (gsize i = 0; i < rt_rect_area(around); i++)
        if (rt_grid_get(ink, rt_rect_cell(around, i)) < threshold)
            return FALSE;
    return TRUE;
}

RtGrid *rt_bitmap_trace(const RtGrid *ink, RtTracing tracing)
{
    RtGrid *cells = rt_grid_new(ink->rect);
    for (gsize i = 0; i < rt_rect_area(ink->rect); i++)
        cells->cells[i] =
            ink->cells[i] >= tracing.threshold &&
            !(tracing.outline && is_inside(ink, rt_rect_cell(ink->rect, i), tracing.threshold));
    if (tracing.join)
        rt_join_pieces(cells);
    return cells;
}
