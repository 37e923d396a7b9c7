/* The line on the frame that tells what the keys do now. */
#pragma once

#include "input/gamepads.h"

/* Which bindings hold in a state. */
RtScope rt_legend_scope(RtSketchState state);

/* New text. It names a gamepad's buttons while one is in use. */
char *rt_legend_words(RtSketchGame *game, RtGamepads *pads);
