/* Which run the ghost is. */
#pragma once

#include "model/catalogue/open-map.h"

typedef enum {
    RT_GHOST_NONE,
    RT_GHOST_BEST, /* the player's own */
    RT_GHOST_RECORD,
    RT_GHOST_PAR,
} RtGhostChoice;

/* Its name in preferences and actions. An unknown name gives RT_GHOST_BEST. */
const char *rt_ghost_choice_id(RtGhostChoice choice);
RtGhostChoice rt_ghost_choice_from_id(const char *id);

/* A new track; its route is NULL if the map has no such run at this speed. A challenge brings
 * its own ghost, whatever the choice. */
RtTrack rt_ghost_choice_find(RtGhostChoice choice, RtOpenMap *map, RtSpeed speed,
                             const char *player);
