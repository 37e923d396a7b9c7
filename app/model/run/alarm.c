/* A timer for absolute deadlines, implemented as a GSource. */
#include "model/run/alarm.h"

#include "model/io/signals.h"

#define NEVER G_MAXINT64

struct RtAlarm {
    GSource source;
    RtClock clock;
    gint64 deadline;
    RtAlarmFunc ring;
    gpointer user_data;
};

static gboolean is_due(GSource *source)
{
    const RtAlarm *alarm = (RtAlarm *)source;
    return alarm->deadline != NEVER && alarm->clock() >= alarm->deadline;
}

static gboolean prepare(GSource *source, int *timeout)
{
    *timeout = -1; /* the source's ready time wakes the loop */
    return is_due(source);
}

static gboolean dispatch(GSource *source, G_GNUC_UNUSED GSourceFunc callback,
                         G_GNUC_UNUSED gpointer user_data)
{
    RT_HOLD_SIGNALS;
    RtAlarm *alarm = (RtAlarm *)source;
    if (is_due(source)) {
        rt_alarm_cancel(alarm);
        alarm->ring(alarm->user_data);
    } else {
        rt_alarm_set(alarm, alarm->deadline);
    }
    return G_SOURCE_CONTINUE;
}

RtAlarm *rt_alarm_new(RtClock clock, RtAlarmFunc ring, gpointer user_data)
{
    static const GSourceFuncs funcs = {.prepare = prepare, .check = is_due, .dispatch = dispatch};
    RtAlarm *alarm = (RtAlarm *)g_source_new((GSourceFuncs *)&funcs, sizeof(RtAlarm));
    alarm->clock = clock;
    alarm->deadline = NEVER;
    alarm->ring = ring;
    alarm->user_data = user_data;
    g_source_attach(&alarm->source, NULL);
    return alarm;
}

void rt_alarm_free(RtAlarm *alarm)
{
    g_source_destroy(&alarm->source);
    g_source_unref(&alarm->source);
}

void rt_alarm_set(RtAlarm *alarm, gint64 deadline)
{
    alarm->deadline = deadline;
    if (deadline == NEVER) {
        g_source_set_ready_time(&alarm->source, -1);
    } else {
        const gint64 left = deadline - alarm->clock();
        g_source_set_ready_time(&alarm->source, g_get_monotonic_time() + MAX(left, 0));
    }
}

void rt_alarm_cancel(RtAlarm *alarm)
{
    rt_alarm_set(alarm, NEVER);
}
