/* What is heard of Speed-Sketch: steps, stars, and a race's start and end. */
#pragma once

#include "model/sketch/race.h"

/* Listens to the race and to its sketch game, for as long as the race lasts. */
void rt_sketch_sounds_follow(RtRace *race);
