/* The choice of which run the ghost replays beside the player's own. */
#pragma once

#include "model/catalogue/open-map.h"

typedef enum {
    RT_GHOST_NONE,
    RT_GHOST_BEST, /* the player's own best run */
    RT_GHOST_RECORD,
    RT_GHOST_PAR,
} RtGhostChoice;

/* Convert to and from the id in preferences and actions. An unknown id gives RT_GHOST_BEST. */
const char *rt_ghost_choice_id(RtGhostChoice choice);
RtGhostChoice rt_ghost_choice_from_id(const char *id);

/* Returns a track that the caller clears. Its route is NULL if the map has no such run at this
 * speed. In a challenge the ghost is the sender's run, whatever the choice. */
RtTrack rt_ghost_choice_find(RtGhostChoice choice, RtOpenMap *map, RtSpeed speed,
                             const char *player);
