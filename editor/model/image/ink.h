/* What in a picture is drawn, and what is only behind it. */
#pragma once

#include "editor/model/image/pixels.h"
#include "model/map/grid.h"

typedef struct {
    RtGrid *amounts; /* by pixel, from 0 to 255 */
    int grain;       /* up to this much is only the paper's */
    int threshold;   /* from this much on is a line, at the usual detail */
} RtInk;

/* On a clear ground, ink is whatever is not clear. Otherwise it is what differs from the paper. */
RtInk rt_ink_find(const RtPixels *pixels);
void rt_ink_clear(RtInk *ink);
