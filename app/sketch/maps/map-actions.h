/* The "sketch" actions that choose, keep and send maps.
 *
 * Signal: "copied", after a map or a challenge has been copied to the clipboard. */
#pragma once

#include "model/sketch/sketch-game.h"
#include "shell/notices.h"

#define RT_TYPE_MAP_ACTIONS (rt_map_actions_get_type())
G_DECLARE_FINAL_TYPE(RtMapActions, rt_map_actions, RT, MAP_ACTIONS, GObject)

/* Adds the actions to `group`. The caller owns the result, and must keep it while they are used. */
RtMapActions *rt_map_actions_new(GActionMap *group, RtSketchGame *game, RtNotices *notices);
