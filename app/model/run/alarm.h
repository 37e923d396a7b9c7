/* A timer that calls a function at an absolute deadline. Tests can give it their own clock. */
#pragma once

#include <glib.h>

/* Returns a time in microseconds that never decreases, such as g_get_monotonic_time(). */
typedef gint64 (*RtClock)(void);

typedef struct RtAlarm RtAlarm;
typedef void (*RtAlarmFunc)(gpointer user_data);

/* The new alarm is on the default main context. Until it is set, it never wakes the main loop. */
RtAlarm *rt_alarm_new(RtClock clock, RtAlarmFunc ring, gpointer user_data);
void rt_alarm_free(RtAlarm *alarm);

/* The alarm rings once, at `deadline` on its clock. This replaces any earlier deadline. */
void rt_alarm_set(RtAlarm *alarm, gint64 deadline);
void rt_alarm_cancel(RtAlarm *alarm);
