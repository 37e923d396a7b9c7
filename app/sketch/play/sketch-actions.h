/* The "sketch" action group. Each action sends the game a command. */
#pragma once

#include "model/sketch/sketch-game.h"

#include <gio/gio.h>

/* The caller owns the group. The game must outlive it. */
GActionGroup *rt_sketch_actions_new(RtSketchGame *game);
