/* Picks the map to play. The caller owns a reference to each entry that is returned. */
#pragma once

#include "model/catalogue/map-index.h"
#include "model/catalogue/open-map.h"
#include "model/run/alarm.h"
#include "model/store/store.h"

typedef struct RtMapPicker RtMapPicker;

/* `calendar` is the time since 1970, and also seeds the random maps. The store is borrowed. */
RtMapPicker *rt_map_picker_new(RtStore *store, RtClock calendar);
void rt_map_picker_free(RtMapPicker *picker);

RtDay rt_map_picker_get_today(const RtMapPicker *picker);

/* Sets the day of a map that has the same cells and start as a recent daily map. */
void rt_map_picker_recognize_day(RtMapPicker *picker, RtOpenMap *map);

/* Saves `level` in the preferences. Pass RT_N_LEVELS for the level that was used last. */
RtMapEntry *rt_map_picker_pick_random(RtMapPicker *picker, RtLevel level);

/* A past day's map is followed by the next day's; today's map and a random map, by a random one.
 * Any other is followed by the catalogue's next playable map, or by a random one at the end.
 * Returns NULL if the answer depends on the player's maps, and the index is not yet current. */
RtMapEntry *rt_map_picker_find_next(RtMapPicker *picker, RtMapIndex *index,
                                    const RtMapEntry *entry);

/* Whether the player has made a run. */
gboolean rt_map_picker_can_continue(const RtMapPicker *picker, const char *player);

/* Returns the player's last map if it is unfinished, or else the next unfinished one in the
 * catalogue, which starts again after its end. If all are finished, returns a hard random map.
 * Returns NULL for a player who has made no run. */
RtMapEntry *rt_map_picker_find_unfinished(const RtMapPicker *picker, RtMapIndex *index,
                                          const char *player);
