/* Moves a ghost along an earlier run, and works out the player's lead over it. */
#include "model/run/ghost.h"

struct RtGhost {
    RtTimeline *timeline;
    GArray *reached; /* of gint64: when it had traced 1, 2, 3 … cells */
    gsize moves_made;
    RtCell cell;
};

RtGhost *rt_ghost_new(const RtTrack *track, const RtPattern *pattern, RtSpeed speed)
{
    RtGhost *ghost = g_new(RtGhost, 1);
    *ghost = (RtGhost){rt_timeline_new(track, pattern, speed),
                       g_array_new(FALSE, TRUE, sizeof(gint64)), 0, pattern->start};
    g_array_set_size(ghost->reached, 1);
    const RtMoment *moment = NULL;
    for (gsize i = 0; (moment = rt_timeline_at(ghost->timeline, i)); i++)
        if (moment->traced > ghost->reached->len)
            g_array_append_val(ghost->reached, moment->time);
    return ghost;
}

void rt_ghost_free(RtGhost *ghost)
{
    rt_timeline_free(ghost->timeline);
    g_array_unref(ghost->reached);
    g_free(ghost);
}

void rt_ghost_catch_up(RtGhost *ghost, gint64 time)
{
    while (rt_ghost_get_next_time(ghost) <= time)
        ghost->cell = rt_timeline_at(ghost->timeline, ghost->moves_made++)->cell;
}

RtCell rt_ghost_get_cell(const RtGhost *ghost)
{
    return ghost->cell;
}

gint64 rt_ghost_get_next_time(const RtGhost *ghost)
{
    const RtMoment *next = rt_timeline_at(ghost->timeline, ghost->moves_made);
    return next ? next->time : G_MAXINT64;
}

static gint64 time_to_reach(const RtGhost *ghost, guint traced)
{
    return g_array_index(ghost->reached, gint64, MIN(traced, ghost->reached->len) - 1);
}

/* The lead at the last traced cell holds until the player is slower to the next one. */
gint64 rt_ghost_get_lead(const RtGhost *ghost, guint traced, gint64 traced_at, gint64 now)
{
    return MIN(time_to_reach(ghost, traced) - traced_at, time_to_reach(ghost, traced + 1) - now);
}
