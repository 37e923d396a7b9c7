/* The editor's own capitals, as strokes. */
#pragma once

#include "model/map/grid.h"

/* Whether it has every character of the text, which is in capitals and decomposed. */
gboolean rt_glyphs_cover(const char *text);

/* A new grid with such a text, in pieces, over an underline on which its letters stand. */
RtGrid *rt_glyphs_write(const char *text, double scale);
