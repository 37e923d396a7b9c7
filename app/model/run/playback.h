/* The controls of a replay: where in a timeline it stands, and how fast it goes on. */
#pragma once

#include "model/run/alarm.h"
#include "model/run/track.h"

typedef struct RtPlayback RtPlayback;

/* Shows the run after `moves` moves. One more than it has means that it is over. */
typedef void (*RtSeekFunc)(gpointer user_data, gsize moves);

/* Takes the timeline, and starts after a moment in which to find the cursor. */
RtPlayback *rt_playback_new(RtTimeline *timeline, RtClock clock, RtSeekFunc seek,
                            gpointer user_data);
void rt_playback_free(RtPlayback *playback);
const RtTimeline *rt_playback_get_timeline(const RtPlayback *playback);

void rt_playback_pause(RtPlayback *playback);

/* At the end, it starts again. */
void rt_playback_play(RtPlayback *playback);
gboolean rt_playback_is_playing(const RtPlayback *playback);

/* Pauses, and goes a move on or back. */
void rt_playback_step(RtPlayback *playback, gboolean on);

/* The rate is 1, 2, 4 or 8. Faster than the fastest is the slowest. */
void rt_playback_shift(RtPlayback *playback, gboolean faster);
int rt_playback_get_rate(const RtPlayback *playback);
