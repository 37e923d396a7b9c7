/* Reads a map drawn as ones and zeros: two or more equally long rows of three or more cells. */
#pragma once

#include "model/io/format.h"
#include "model/io/text.h"
#include "model/map/grid.h"

/* Returns whether the line is such a row. Its cells may have one kind of separator, or none. */
gboolean rt_bit_picture_is_row(const RtLines *line);
gboolean rt_text_is_bit_picture(const char *text);

/* Returns a new grid at (0, 0), as large as the picture. The text must hold such a picture. */
RtGrid *rt_bit_picture_parse(const char *text, RtReadReport *reading, GError **error);
