/* Calls a function when the local date changes: at midnight, on waking from suspend, or when the
 * clock is set. It does not wake the program at any other time. */
#pragma once

#include "model/run/alarm.h"

typedef struct RtDayWatch RtDayWatch;

/* `calendar` is the time since 1970. */
RtDayWatch *rt_day_watch_new(RtClock calendar, RtAlarmFunc day_changed, gpointer user_data);
void rt_day_watch_free(RtDayWatch *watch);
