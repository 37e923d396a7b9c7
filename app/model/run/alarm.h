/* A GLib timer source that rings at absolute deadlines, on a clock that it is handed. */
#pragma once

#include <glib.h>

/* Microseconds that never go back. The programs use g_get_monotonic_time(). */
typedef gint64 (*RtClock)(void);

typedef struct RtAlarm RtAlarm;
typedef void (*RtAlarmFunc)(gpointer user_data);

/* Attached to the default main context, and not yet set. An alarm that is not set costs nothing. */
RtAlarm *rt_alarm_new(RtClock clock, RtAlarmFunc ring, gpointer user_data);
void rt_alarm_free(RtAlarm *alarm);

/* It rings once. */
void rt_alarm_set(RtAlarm *alarm, gint64 deadline);
void rt_alarm_cancel(RtAlarm *alarm);
