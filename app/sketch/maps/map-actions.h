/* The "sketch" actions that choose, keep and send maps.
 *
 * Signal: "copied", when a challenge is on the clipboard. */
#pragma once

#include "model/sketch/sketch-game.h"
#include "shell/notices.h"

#define RT_TYPE_MAP_ACTIONS (rt_map_actions_get_type())
G_DECLARE_FINAL_TYPE(RtMapActions, rt_map_actions, RT, MAP_ACTIONS, GObject)

/* Adds them to `group`. They work for as long as the result is held. */
RtMapActions *rt_map_actions_new(GActionMap *group, RtSketchGame *game, RtNotices *notices);
