/* Builds the text for a map's title and its par. The caller frees each string. */
#pragma once

#include "model/sketch/sketch-game.h"

/* Returns the title of the map on screen, if any, and the speed unless that is Classic. */
char *rt_map_title_words(RtSketchGame *game);

/* Returns text such as "Par 31". The map must have been solved. */
char *rt_map_par_words(RtOpenMap *map);
