/* Cells drawn as text: '#' on dots or spaces. */
#pragma once

#include "model/io/format.h"
#include "model/io/text.h"
#include "model/map/grid.h"

/* Whether the line is a row of a picture with at least one cell. */
gboolean rt_picture_has_cells(const RtLines *line);

/* A new grid at (0, 0), as large as the picture, dots included. Refuses text with no '#'. */
RtGrid *rt_picture_parse(const char *text, RtReading *reading, GError **error);

/* New text of '#' and '.', a line for each row of the grid. */
char *rt_picture_print(const RtGrid *grid);
