/* Makes maps from a number or a date. The same one gives the same map on every machine and in every
 * release, so it works in whole numbers and never consults the solver, which may improve. */
#pragma once

#include "model/io/day.h"
#include "model/map/pattern.h"

typedef enum {
    RT_LEVEL_EASY,
    RT_LEVEL_MEDIUM,
    RT_LEVEL_HARD,
    RT_N_LEVELS
} RtLevel;

/* Its name in map names, preferences and actions. An unknown name gives RT_N_LEVELS. */
const char *rt_level_id(RtLevel level);
RtLevel rt_level_from_id(const char *id);

RtPattern *rt_generate_random(RtLevel level, guint32 number);

/* The week climbs from Monday to Sunday. */
RtPattern *rt_generate_daily(RtDay day);
RtLevel rt_level_of_day(RtDay day);
