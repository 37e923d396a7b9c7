/* Says which map to play: today's, a random one, the next, or the one to go on with. Each
 * function that names a map returns a new reference. */
#pragma once

#include "model/catalogue/map-entry.h"
#include "model/run/alarm.h"
#include "model/store/store.h"

typedef struct RtMapPicker RtMapPicker;

/* `calendar` counts from 1970, and its first reading seeds the random maps. */
RtMapPicker *rt_map_picker_new(RtStore *store, RtClock calendar);
void rt_map_picker_free(RtMapPicker *picker);

RtDay rt_map_picker_get_today(const RtMapPicker *picker);

/* The level is remembered, and RT_N_LEVELS stands for the one used last. */
RtMapEntry *rt_map_picker_pick_random(RtMapPicker *picker, RtLevel level);

/* After a day's map comes the next day's, if that has come, and after a random map another. Any
 * other leads on through the catalogue. When there is no more, random maps follow. */
RtMapEntry *rt_map_picker_find_next(RtMapPicker *picker, const RtMapEntry *entry);

/* The player's last map. If that is gone or was trace.txt, the first chapter's first. NULL for one
 * who has not played. */
RtMapEntry *rt_map_picker_find_last(const RtMapPicker *picker, const char *player);
