/* Makes maps from a number or a date. The same input must give the same map on every machine and in
 * every release, so the generator uses only integers and never the solver, which may improve. */
#pragma once

#include "model/io/day.h"
#include "model/map/pattern.h"

typedef enum {
    RT_LEVEL_EASY,
    RT_LEVEL_MEDIUM,
    RT_LEVEL_HARD,
    RT_N_LEVELS
} RtLevel;

/* The id names a level in map names, preferences and actions. An unknown id gives RT_N_LEVELS. */
const char *rt_level_id(RtLevel level);
RtLevel rt_level_from_id(const char *id);

RtPattern *rt_generate_random(RtLevel level, guint32 number);

/* The daily maps get harder from Monday to Sunday. The caller unrefs either kind of map. */
RtPattern *rt_generate_daily(RtDay day);
RtLevel rt_level_of_day(RtDay day);
