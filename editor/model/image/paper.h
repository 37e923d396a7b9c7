/* The paper under a drawing: its colour from place to place, however it is lit. */
#pragma once

#include "editor/model/image/pixels.h"
#include "model/map/grid.h"

typedef struct RtPaper RtPaper;

/* It is freed with g_free(). */
RtPaper *rt_paper_find(const RtPixels *pixels);

/* A new grid of how far each pixel's colour is from the paper's, from 0 to 255. */
RtGrid *rt_paper_subtract(const RtPaper *paper, const RtPixels *pixels);

/* Whether the paper itself shows around this pixel, and whether it is by a table or the like: a
 * broad area of something else along the picture's edge. */
gboolean rt_paper_shows_at(const RtPaper *paper, RtCell pixel);
gboolean rt_paper_is_table_at(const RtPaper *paper, RtCell pixel);
