/* An RtPaper estimates the background colour at each place in a picture, even in uneven light. */
#pragma once

#include "editor/model/image/pixels.h"
#include "model/map/grid.h"

typedef struct RtPaper RtPaper;

/* The caller frees the result with g_free(). */
RtPaper *rt_paper_find(const RtPixels *pixels);

/* Returns a new grid of how far each pixel's colour is from the paper's, from 0 to 255. */
RtGrid *rt_paper_subtract(const RtPaper *paper, const RtPixels *pixels);

/* The first tells whether bare paper shows around the pixel. The second tells whether the pixel is
 * on or near a "table": a large area along the picture's edge that is not paper. */
gboolean rt_paper_shows_at(const RtPaper *paper, RtCell pixel);
gboolean rt_paper_is_table_at(const RtPaper *paper, RtCell pixel);

/* Whether the pixel is on or near a thumb, or another object that reaches in from the picture's
 * edge. */
gboolean rt_paper_is_object_at(const RtPaper *paper, RtCell pixel);
