/* Remembers the cells that were last cut or copied. */
#include "editor/model/document/clip.h"

#include "model/map/picture.h"

char *rt_clip_take(RtClip *clip, const RtSelection *selection, gboolean cut)
{
    const RtGrid *cells = rt_selection_get_cells(selection);
    g_free(clip->cells);
    *clip = (RtClip){rt_grid_crop(cells, rt_grid_bounds(cells)), cut};
    return rt_picture_print(cells);
}

RtGrid *rt_clip_restore(RtClip *clip, const RtGrid *cells, gboolean empty)
{
    RtGrid *copy = rt_grid_crop(cells, cells->rect);
    const RtRect bounds = rt_grid_bounds(cells);
    gboolean same = clip->cells && (clip->cut || empty) &&
                    bounds.width == clip->cells->rect.width &&
                    bounds.height == clip->cells->rect.height;
    for (gsize i = 0; same && i < rt_rect_area(bounds); i++)
        same = !clip->cells->cells[i] == !rt_grid_get(cells, rt_rect_cell(bounds, i));
    for (gsize i = 0; same && i < rt_rect_area(bounds); i++)
        rt_grid_set(copy, rt_rect_cell(bounds, i), clip->cells->cells[i]);
    /* Only the first paste after a cut moves the start. */
    clip->cut &= !same;
    return copy;
}
