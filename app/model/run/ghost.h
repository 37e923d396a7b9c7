/* An earlier run, going over the board beside this one. Times are since the first move. */
#pragma once

#include "model/run/track.h"

typedef struct RtGhost RtGhost;

RtGhost *rt_ghost_new(const RtTrack *track, const RtPattern *pattern, RtSpeed speed);
void rt_ghost_free(RtGhost *ghost);

/* Makes the moves that its run had made by then. It never goes back. */
void rt_ghost_catch_up(RtGhost *ghost, gint64 time);
RtCell rt_ghost_get_cell(const RtGhost *ghost);

/* When it moves next; G_MAXINT64 once it is through. */
gint64 rt_ghost_get_next_time(const RtGhost *ghost);

/* The lead of a run that reached `traced` cells at `traced_at`, and has no more at `now`. */
gint64 rt_ghost_get_lead(const RtGhost *ghost, guint traced, gint64 traced_at, gint64 now);
