/* A small font whose letters are made of cells. */
#pragma once

#include "model/map/grid.h"

/* A new grid at (0, 0) with the text in one piece, cut short at the widest map. Accents are
 * dropped, and characters that the font lacks are left out. NULL if that leaves nothing. */
RtGrid *rt_font_write(const char *text);

gboolean rt_font_covers(const char *text);
