/* The controls of a replay. */
#include "model/run/playback.h"

#include "model/io/signals.h"

enum {
    LEAD_IN_BEATS = 2,
    FASTEST = 8
};

struct RtPlayback {
    RtTimeline *timeline;
    RtClock clock;
    RtAlarm *alarm;
    RtSeekFunc seek;
    gpointer user_data;

    gsize done;
    gboolean playing;
    int rate;
    gint64 position; /* in the run's time, as it stood when the clock showed `since` */
    gint64 since;
};

/* When the run had made so many moves. */
static gint64 time_after(const RtPlayback *self, gsize moves)
{
    const gsize made = MIN(moves, self->timeline->moments->len);
    if (made == 0)
        return moves ? 0 : -LEAD_IN_BEATS * self->timeline->pace;
    return rt_timeline_at(self->timeline, made - 1)->time +
           (moves > made ? self->timeline->pace : 0);
}

static void catch_up(RtPlayback *self)
{
    const gint64 now = self->clock();
    if (self->playing)
        self->position = MIN(self->position + (now - self->since) * self->rate,
                             time_after(self, self->done + 1) + self->timeline->pace);
    self->since = now;
}

static void set_alarm(RtPlayback *self)
{
    if (self->playing)
        rt_alarm_set(self->alarm,
                     self->since +
                         (time_after(self, self->done + 1) - self->position) / self->rate);
    else
        rt_alarm_cancel(self->alarm);
}

static void go_on(gpointer data)
{
    RtPlayback *self = data;
    catch_up(self);
    self->playing = ++self->done <= self->timeline->moments->len;
    set_alarm(self);
    self->seek(self->user_data, self->done);
}

static void jump(RtPlayback *self, gsize moves)
{
    self->done = moves;
    self->position = time_after(self, moves);
    self->seek(self->user_data, moves);
}

void rt_playback_pause(RtPlayback *self)
{
    catch_up(self);
    self->playing = FALSE;
    set_alarm(self);
}

void rt_playback_play(RtPlayback *self)
{
    RT_HOLD_SIGNALS;
    if (self->done >= self->timeline->moments->len)
        jump(self, 0);
    catch_up(self);
    self->playing = TRUE;
    set_alarm(self);
}

gboolean rt_playback_is_playing(const RtPlayback *self)
{
    return self->playing;
}

void rt_playback_step(RtPlayback *self, gboolean on)
{
    RT_HOLD_SIGNALS;
    const gsize shown = MIN(self->done, self->timeline->moments->len);
    rt_playback_pause(self);
    if (on ? shown < self->timeline->moments->len : shown > 0)
        jump(self, on ? shown + 1 : shown - 1);
}

void rt_playback_shift(RtPlayback *self, gboolean faster)
{
    catch_up(self);
    if (faster)
        self->rate = self->rate == FASTEST ? 1 : self->rate * 2;
    else
        self->rate = MAX(self->rate / 2, 1);
    set_alarm(self);
}

int rt_playback_get_rate(const RtPlayback *self)
{
    return self->rate;
}

const RtTimeline *rt_playback_get_timeline(const RtPlayback *self)
{
    return self->timeline;
}

RtPlayback *rt_playback_new(RtTimeline *timeline, RtClock clock, RtSeekFunc seek,
                            gpointer user_data)
{
    RtPlayback *self = g_new(RtPlayback, 1);
    *self = (RtPlayback){.timeline = timeline,
                         .clock = clock,
                         .seek = seek,
                         .user_data = user_data,
                         .playing = TRUE,
                         .rate = 1,
                         .since = clock()};
    self->alarm = rt_alarm_new(clock, go_on, self);
    self->position = time_after(self, 0);
    set_alarm(self);
    return self;
}

void rt_playback_free(RtPlayback *self)
{
    rt_alarm_free(self->alarm);
    rt_timeline_free(self->timeline);
    g_free(self);
}
