/* Cells drawn as text. The ink is '#', or else the picture's only mark, or the ones among zeros. */
#pragma once

#include "model/io/format.h"
#include "model/map/grid.h"

/* Whether the text draws something, be that a valid picture or not. */
gboolean rt_picture_is_meant(const char *text);

/* A new grid at (0, 0), as large as the picture, dots included. Refuses text without ink. */
RtGrid *rt_picture_parse(const char *text, RtReading *reading, GError **error);

/* New text of '#' and '.', a line for each row of the grid. */
char *rt_picture_print(const RtGrid *grid);
