/* Notices when the local date changes. */
#include "model/sketch/day-watch.h"

#include "model/io/day.h"

#include <glib-unix.h>
#include <sys/timerfd.h>
#include <unistd.h>

/* GLib's timers stand still during suspend, so a timer of the kernel's wall clock helps the alarm.
 */
struct RtDayWatch {
    RtClock calendar;
    RtAlarmFunc day_changed;
    gpointer user_data;
    RtDay day;
    RtAlarm *alarm;
    int timer; /* a file descriptor, or -1 */
    guint timer_source;
};

static gint64 end_of(RtDay day)
{
    const GDate next = rt_day_get_date(day + 1);
    g_autoptr(GDateTime) midnight = g_date_time_new_local(
        g_date_get_year(&next), g_date_get_month(&next), g_date_get_day(&next), 0, 0, 0);
    return g_date_time_to_unix(midnight) * G_USEC_PER_SEC;
}

/* Setting the timer also clears an expiry, so it is never read. */
static void await_midnight(RtDayWatch *self)
{
    const gint64 now = self->calendar();
    self->day = rt_day_at(now);
    /* Where the clocks go back at midnight, the first midnight does not end the day. */
    const gint64 midnight = MAX(end_of(self->day), now + G_TIME_SPAN_SECOND);
    rt_alarm_set(self->alarm, midnight);
    const struct itimerspec time = {.it_value.tv_sec =
                                        (g_get_real_time() + midnight - now) / G_USEC_PER_SEC + 1};
    if (self->timer >= 0)
        timerfd_settime(self->timer, TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET, &time, NULL);
}

static void check_day(gpointer data)
{
    RtDayWatch *self = data;
    const RtDay before = self->day;
    await_midnight(self);
    if (self->day != before)
        self->day_changed(self->user_data);
}

static gboolean timer_expired(G_GNUC_UNUSED int timer, G_GNUC_UNUSED GIOCondition condition,
                              gpointer self)
{
    check_day(self);
    return G_SOURCE_CONTINUE;
}

RtDayWatch *rt_day_watch_new(RtClock calendar, RtAlarmFunc day_changed, gpointer user_data)
{
    RtDayWatch *self = g_new(RtDayWatch, 1);
    *self = (RtDayWatch){.calendar = calendar,
                         .day_changed = day_changed,
                         .user_data = user_data,
                         .alarm = rt_alarm_new(calendar, check_day, self),
                         .timer = timerfd_create(CLOCK_REALTIME, TFD_CLOEXEC | TFD_NONBLOCK)};
    if (self->timer >= 0)
        self->timer_source = g_unix_fd_add(self->timer, G_IO_IN, timer_expired, self);
    await_midnight(self);
    return self;
}

void rt_day_watch_free(RtDayWatch *self)
{
    if (self->timer >= 0) {
        g_source_remove(self->timer_source);
        close(self->timer);
    }
    rt_alarm_free(self->alarm);
    g_free(self);
}
