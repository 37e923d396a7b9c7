/* The editor's built-in font, whose capital letters are made of straight strokes. */
#pragma once

#include "model/map/grid.h"

/* Whether the font has every character of `text`, which must be in capitals and in NFKD form. */
gboolean rt_glyphs_cover(const char *text);

/* Returns a new grid with such a text on an underline. Its cells may be in several pieces. */
RtGrid *rt_glyphs_write(const char *text, double scale);
