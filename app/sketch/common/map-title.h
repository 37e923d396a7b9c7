/* The words over a board. */
#pragma once

#include "model/sketch/sketch-game.h"

/* New text: the map on screen, if any, and the speed unless that is Classic. */
char *rt_map_title_words(RtSketchGame *game);

/* New text such as "Par 31", for a map that has been solved. */
char *rt_map_par_words(RtOpenMap *map);
