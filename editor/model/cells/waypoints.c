/* The places along a route at which to number it. */
#include "editor/model/cells/waypoints.h"

#include "editor/model/cells/mask.h"

enum {
    PAST_FORK = 2 /* moves, so that the number shows which way was taken */
};

static void claim(RtGrid *taken, RtCell at)
{
    const RtRect around = rt_rect_grow(rt_rect_spanning(at, at), 1);
    for (gsize i = 0; i < rt_rect_area(around); i++)
        rt_grid_set(taken, rt_rect_cell(around, i), 1);
}

GArray *rt_waypoints_new(const RtGrid *grid, RtCell start, const char *route, guint spacing)
{
    GArray *waypoints = g_array_new(FALSE, FALSE, sizeof(RtCell));
    g_autofree RtGrid *taken = rt_grid_new(grid->rect);
    RtCell end = start;
    for (const char *letter = route; *letter; letter++)
        end = rt_cell_step(end, rt_move_from_letter(*letter));
    claim(taken, start);
    claim(taken, end);
    RtCell at = start;
    for (guint made = 0, last = 0, due = PAST_FORK; route[made];) {
        at = rt_cell_step(at, rt_move_from_letter(route[made++]));
        if (rt_mask_count_neighbours(grid, at) > 2 && made + PAST_FORK >= last + spacing / 3)
            due = MIN(due, made + PAST_FORK);
        if (made < due || rt_grid_get(taken, at))
            continue;
        g_array_append_val(waypoints, at);
        claim(taken, at);
        last = made;
        due = made + spacing;
    }
    g_array_append_val(waypoints, end);
    return waypoints;
}
