/* Separates what is drawn in a picture, the "ink", from its background. */
#pragma once

#include "editor/model/image/pixels.h"
#include "model/map/grid.h"

typedef struct {
    RtGrid *amounts; /* each pixel's ink, from 0 to 255; the caller frees it */
    int grain;       /* amounts up to this are only the paper's texture */
    int threshold;   /* amounts from this up are lines, at the default detail */
} RtInk;

/* On a transparent background, ink is opacity. Otherwise it is the difference from the paper. */
RtInk rt_ink_find(const RtPixels *pixels);
