/* Chooses the cells along a route that are labelled with numbers. */
#include "editor/model/cells/waypoints.h"

#include "editor/model/cells/mask.h"

enum {
    PAST_FORK = 2 /* moves, so that the number shows which way was taken */
};

static void reserve_around(RtGrid *taken, RtCell at)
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
    reserve_around(taken, start);
    reserve_around(taken, end);
    RtCell at = start;
    for (guint moves = 0, last = 0, due = PAST_FORK; route[moves];) {
        at = rt_cell_step(at, rt_move_from_letter(route[moves++]));
        if (rt_mask_count_neighbours(grid, at) > 2 && moves + PAST_FORK >= last + spacing / 3)
            due = MIN(due, moves + PAST_FORK);
        if (moves < due || rt_grid_get(taken, at))
            continue;
        g_array_append_val(waypoints, at);
        reserve_around(taken, at);
        last = moves;
        due = moves + spacing;
    }
    g_array_append_val(waypoints, end);
    return waypoints;
}
