/* Separates what is drawn in a picture, the "ink", from its background. */
#pragma once

#include "editor/model/image/pixels.h"
#include "model/map/grid.h"

/* Both grids cover the same pixels of the picture. */
typedef struct {
    RtGrid *amounts; /* each pixel's ink, from 0 to 255 */
    RtGrid *objects; /* 1 on and near a thumb or the like; NULL if the picture is no photograph */
    int grain;       /* amounts up to this are only the paper's texture */
    int threshold;   /* amounts from this up are lines, at the default detail */
} RtInk;

/* Finds the ink within `crop`, which must lie in the picture. On a transparent background, ink is
 * opacity. Otherwise it is the difference from the paper, without the paper's printed lines. */
RtInk rt_ink_find(const RtPixels *pixels, RtRect crop);
void rt_ink_clear(RtInk *ink);
