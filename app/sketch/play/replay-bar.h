/* The buttons that control a replay. They activate the "sketch" actions. */
#pragma once

#include "model/run/playback.h"

#include <gtk/gtk.h>

#define RT_TYPE_REPLAY_BAR (rt_replay_bar_get_type())
G_DECLARE_FINAL_TYPE(RtReplayBar, rt_replay_bar, RT, REPLAY_BAR, GtkBox)

/* Updates the buttons to match `playback`, or hides the bar if that is NULL. */
void rt_replay_bar_show(RtReplayBar *bar, const RtPlayback *playback);
