/* A picture of ones among zeros: two or more equally long rows of three or more. */
#pragma once

#include "model/io/format.h"
#include "model/io/text.h"
#include "model/map/grid.h"

/* Whether the line is such a row, packed or parted by one kind of separator. */
gboolean rt_bit_picture_is_row(const RtLines *line);
gboolean rt_bit_picture_is_in(const char *text);

/* A new grid at (0, 0), as large as the picture, which the text must hold. */
RtGrid *rt_bit_picture_parse(const char *text, RtReading *reading, GError **error);
