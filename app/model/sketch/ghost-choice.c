/* Finds the run that the ghost replays. */
#include "model/sketch/ghost-choice.h"

/* Version 1 saves this preference as a boolean, so the first two are "false" and "true". */
static const char *const ids[] = {[RT_GHOST_NONE] = "false",
                                  [RT_GHOST_BEST] = "true",
                                  [RT_GHOST_RECORD] = "record",
                                  [RT_GHOST_PAR] = "par"};

const char *rt_ghost_choice_id(RtGhostChoice choice)
{
    return ids[choice];
}

RtGhostChoice rt_ghost_choice_from_id(const char *id)
{
    for (RtGhostChoice choice = 0; choice < G_N_ELEMENTS(ids); choice++)
        if (g_strcmp0(ids[choice], id) == 0)
            return choice;
    return RT_GHOST_BEST;
}

RtTrack rt_ghost_choice_find(RtGhostChoice choice, RtOpenMap *map, RtSpeed speed,
                             const char *player)
{
    const RtChallenge *challenge = rt_map_entry_get_challenge(rt_open_map_get_entry(map));
    if (challenge)
        return rt_track_copy(&challenge->track);
    if (choice == RT_GHOST_NONE)
        return (RtTrack){0};
    if (choice == RT_GHOST_PAR)
        return rt_track_new_non_stop(rt_open_map_get_route(map), speed);
    g_autoptr(GArray) ranking = rt_open_map_new_ranking(map, speed);
    const RtRankedRecord *best = rt_ranking_best(ranking, choice == RT_GHOST_BEST ? player : NULL);
    return best ? rt_track_copy(&best->record->track) : (RtTrack){0};
}
