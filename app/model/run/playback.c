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

    gsize done; /* moves shown so far; one more than the run has once it is over */
    gboolean playing;
    int rate;
    gint64 position; /* the run's time when the clock showed `since` */
    gint64 since;
};

/* Returns the run's time after `moves` moves, allowing for a pause at the start and the end. */
static gint64 time_after(const RtPlayback *self, gsize moves)
{
    const gsize made = MIN(moves, self->timeline->moments->len);
    if (made == 0)
        return moves ? 0 : -LEAD_IN_BEATS * self->timeline->pace;
    return rt_timeline_at(self->timeline, made - 1)->time +
           (moves > made ? self->timeline->pace : 0);
}

static void update_position(RtPlayback *self)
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

static void advance(gpointer data)
{
    RtPlayback *self = data;
    update_position(self);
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
    update_position(self);
    self->playing = FALSE;
    set_alarm(self);
}

void rt_playback_play(RtPlayback *self)
{
    RT_HOLD_SIGNALS;
    if (self->done >= self->timeline->moments->len)
        jump(self, 0);
    update_position(self);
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

void rt_playback_pause_at(RtPlayback *self, gsize moves)
{
    rt_playback_pause(self);
    jump(self, moves);
}

void rt_playback_change_rate(RtPlayback *self, gboolean faster)
{
    update_position(self);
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
    self->alarm = rt_alarm_new(clock, advance, self);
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
