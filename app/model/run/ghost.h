/* A ghost replays an earlier run beside the player's. All times count from the first move. */
#pragma once

#include "model/run/track.h"

typedef struct RtGhost RtGhost;

RtGhost *rt_ghost_new(const RtTrack *track, const RtPattern *pattern, RtSpeed speed);
void rt_ghost_free(RtGhost *ghost);

/* Makes the moves that the earlier run had made by `time`. The ghost never moves backwards. */
void rt_ghost_catch_up(RtGhost *ghost, gint64 time);
RtCell rt_ghost_get_cell(const RtGhost *ghost);

/* Returns the time of the ghost's next move, or G_MAXINT64 if it has made them all. */
gint64 rt_ghost_get_next_time(const RtGhost *ghost);

/* Returns the lead at `now` of a run that has `traced` cells, the last traced at `traced_at`. */
gint64 rt_ghost_get_lead(const RtGhost *ghost, guint traced, gint64 traced_at, gint64 now);
