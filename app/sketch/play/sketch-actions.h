/* The "sketch" actions: each sends the game a command, or opens a dialog that will. */
#pragma once

#include "model/sketch/sketch-game.h"
#include "shell/notices.h"

#define RT_TYPE_SKETCH_ACTIONS (rt_sketch_actions_get_type())
G_DECLARE_FINAL_TYPE(RtSketchActions, rt_sketch_actions, RT, SKETCH_ACTIONS, GSimpleActionGroup)

/* Dialogs open over the window of `notices`. It and the game must outlive the group. */
GActionGroup *rt_sketch_actions_new(RtSketchGame *game, RtNotices *notices);
