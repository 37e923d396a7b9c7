/* The legend is the line of text on the board's frame that says what the keys do now. */
#pragma once

#include "input/gamepads.h"

/* Returns the scope of the key bindings that apply in `state`. */
RtScope rt_legend_scope(RtSketchState state);

/* Returns the legend, naming a gamepad's buttons while one is in use. The caller frees it. */
char *rt_legend_words(RtSketchGame *game, RtGamepads *pads);
