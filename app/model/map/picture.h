/* Reads and prints maps drawn as text. The "ink" that marks a cell is '#', or else the only mark
 * that the picture uses, or the ones among zeros. */
#pragma once

#include "model/io/format.h"
#include "model/map/grid.h"

/* Returns whether the text looks like a picture, even an invalid one. */
gboolean rt_text_is_picture(const char *text);

/* Returns a new grid at (0, 0), as large as the picture with its dots. Text without ink fails. */
RtGrid *rt_picture_parse(const char *text, RtReadReport *reading, GError **error);

/* Returns a new string of '#' and '.', with a line for each row of the grid. */
char *rt_picture_print(const RtGrid *grid);
