/* Decides which early turns wait for the next cell. */
#include "model/run/grace.h"

#define LEAST_GRACE (100 * G_TIME_SPAN_MILLISECOND)

gint64 rt_grace_of(gint64 period)
{
    return MAX(period * 3 / 4, LEAST_GRACE);
}

gboolean rt_grace_holds_turn(const RtRun *run, RtMove ahead, RtMove turn)
{
    const RtCell next = rt_cell_step(run->cursor, ahead);
    if (turn == ahead || !rt_pattern_has(run->pattern, next))
        return FALSE;
    const gboolean untraced = !rt_grid_get(run->marks, next);
    int neighbours = 0;
    for (RtMove move = 0; move < RT_MOVE_NONE; move++)
        neighbours += rt_pattern_has(run->pattern, rt_cell_step(next, move)) != FALSE;
    if (turn == rt_move_opposite(ahead))
        return untraced && neighbours <= 2;
    const int ways_on = neighbours - (rt_pattern_has(run->pattern, run->cursor) != FALSE);
    return rt_pattern_has(run->pattern, rt_cell_step(next, turn)) &&
           (!rt_pattern_has(run->pattern, rt_cell_step(run->cursor, turn)) ||
            (untraced && ways_on == 1));
}

RtMove rt_grace_turn_to(const RtRun *run, RtMove ahead, RtCell cell)
{
    const RtCell next = rt_cell_step(run->cursor, ahead);
    const gboolean across = ahead == RT_MOVE_LEFT || ahead == RT_MOVE_RIGHT;
    if (!rt_pattern_has(run->pattern, next) || (across ? cell.x != next.x : cell.y != next.y))
        return RT_MOVE_NONE;
    return rt_move_toward(cell.x - next.x, cell.y - next.y, 0);
}
