/* The "sketch" action group. Each action sends the game a command, or opens a dialog that does. */
#pragma once

#include "model/sketch/sketch-game.h"
#include "shell/notices.h"

#define RT_TYPE_SKETCH_ACTIONS (rt_sketch_actions_get_type())
G_DECLARE_FINAL_TYPE(RtSketchActions, rt_sketch_actions, RT, SKETCH_ACTIONS, GSimpleActionGroup)

/* The caller owns the group. Both arguments must outlive it. Dialogs open over `notices`. */
GActionGroup *rt_sketch_actions_new(RtSketchGame *game, RtNotices *notices);
