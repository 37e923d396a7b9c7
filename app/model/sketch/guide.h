/* Says which map to play: today's, a random one, the next, or the one to go on with. Each
 * function that names a map returns a new reference. */
#pragma once

#include "model/catalogue/map-entry.h"
#include "model/run/alarm.h"
#include "model/store/store.h"

typedef struct RtGuide RtGuide;

/* `calendar` counts from 1970, and its first reading seeds the random maps. */
RtGuide *rt_guide_new(RtStore *store, RtClock calendar);
void rt_guide_free(RtGuide *guide);

RtDay rt_guide_get_today(const RtGuide *guide);

/* The level is remembered, and RT_N_LEVELS stands for the one used last. */
RtMapEntry *rt_guide_pick_random(RtGuide *guide, RtLevel level);

/* After a day's map comes the next day's, if that has come, and after a random map another. Any
 * other leads on through the catalogue. When there is no more, random maps follow. */
RtMapEntry *rt_guide_find_next(RtGuide *guide, const RtMapEntry *entry);

/* The player's last map. If that is gone or was trace.txt, the first chapter's first. NULL for one
 * who has not played. */
RtMapEntry *rt_guide_find_last(const RtGuide *guide, const char *player);
