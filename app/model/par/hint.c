/* Finds a hint: a route onwards from the cursor, whether that is on the pattern or off it. */
#include "model/par/par.h"

/* Finds the untraced cell that costs the fewest new misses to reach, sets `*at` to it, and returns
 * the moves there. The search goes outwards in rings of cells that cost the same. */
static GString *reach_untraced(const RtPattern *pattern, const RtGrid *visited, RtCell *at)
{
    const RtCell from = *at;
    g_autofree RtGrid *came_by = rt_grid_new(visited->rect); /* the move, plus one */
    g_autoptr(GArray) ring = g_array_new(FALSE, FALSE, sizeof(RtCell));
    g_autoptr(GArray) next_ring = g_array_new(FALSE, FALSE, sizeof(RtCell));
    g_array_append_val(ring, from);
    rt_grid_set(came_by, from, RT_MOVE_NONE + 1);

    for (guint i = 0; i < ring->len; i++) {
        const RtCell cell = g_array_index(ring, RtCell, i);
        if (rt_pattern_has(pattern, cell) && !rt_grid_get(visited, cell)) {
            *at = cell;
            break;
        }
        for (RtMove move = 0; move < RT_MOVE_NONE; move++) {
            const RtCell next = rt_cell_step(cell, move);
            if (!rt_rect_contains(visited->rect, next) || rt_grid_get(came_by, next))
                continue;
            rt_grid_set(came_by, next, (guint8)(move + 1));
            g_array_append_val(
                rt_pattern_has(pattern, next) || rt_grid_get(visited, next) ? ring : next_ring,
                next);
        }
        if (i + 1 == ring->len) {
            g_array_append_vals(ring, next_ring->data, next_ring->len);
            g_array_set_size(next_ring, 0);
        }
    }

    GString *moves = g_string_new(NULL);
    for (RtCell cell = *at; !rt_cell_equal(cell, from);) {
        const RtMove move = (RtMove)(rt_grid_get(came_by, cell) - 1);
        g_string_append_c(moves, rt_move_letter(move));
        cell = rt_cell_step(cell, rt_move_opposite(move));
    }
    g_strreverse(moves->str);
    return moves;
}

char *rt_hint_find(const RtPattern *pattern, const RtGrid *visited, RtCell from,
                   GCancellable *cancellable)
{
    if (rt_pattern_has(pattern, from)) {
        g_autoptr(RtPar) here = rt_par_solve_from(pattern, visited, from, cancellable);
        if (*here->route)
            return g_steal_pointer(&here->route);
    }
    GString *moves = reach_untraced(pattern, visited, &from);
    if (moves->len) {
        g_autoptr(RtPar) there = rt_par_solve_from(pattern, visited, from, cancellable);
        g_string_append(moves, there->route);
    }
    return g_string_free(moves, FALSE);
}
