/* The controls of a replay: its position in a timeline, and how fast it plays. */
#pragma once

#include "model/run/alarm.h"
#include "model/run/track.h"

typedef struct RtPlayback RtPlayback;

/* Called to show the run after `moves` moves. A count past the last move means it is over. */
typedef void (*RtSeekFunc)(gpointer user_data, gsize moves);

/* Takes ownership of `timeline`. Play starts after a pause, so the viewer can find the cursor. */
RtPlayback *rt_playback_new(RtTimeline *timeline, RtClock clock, RtSeekFunc seek,
                            gpointer user_data);
void rt_playback_free(RtPlayback *playback);
const RtTimeline *rt_playback_get_timeline(const RtPlayback *playback);

void rt_playback_pause(RtPlayback *playback);
void rt_playback_pause_at(RtPlayback *playback, gsize moves);

/* If the replay is at its end, this restarts it. */
void rt_playback_play(RtPlayback *playback);
gboolean rt_playback_is_playing(const RtPlayback *playback);

/* Pauses, and goes one move forward if `on` is TRUE, or else one move back. */
void rt_playback_step(RtPlayback *playback, gboolean on);

/* Doubles or halves the rate, which is 1, 2, 4 or 8. Going faster from 8 wraps round to 1. */
void rt_playback_change_rate(RtPlayback *playback, gboolean faster);
int rt_playback_get_rate(const RtPlayback *playback);
