/* Plays Speed-Sketch's sounds: steps, stars, and the start and end of a race. */
#pragma once

#include "model/sketch/race.h"

/* Connects the sounds to the signals of `race` and of its sketch game. Call it once. */
void rt_sketch_sounds_follow(RtRace *race);
