/* An RtCutout is a picture's drawing, cropped and scaled to a fixed size. It owns its grids. */
#pragma once

#include "editor/model/image/parts.h"

typedef struct {
    RtGrid *mask;   /* 1 where there is ink; (0, 0) is the corner of the drawing */
    RtGrid *shades; /* the lightness of each pixel of the mask */
    double step;    /* the picture's pixels to one of the mask */
} RtCutout;

/* Cuts out the parts that are kept, of which there must be some. */
RtCutout rt_cutout_new(const RtPixels *pixels, const RtInk *ink, int threshold,
                       const RtParts *parts);
void rt_cutout_clear(RtCutout *cutout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RtCutout, rt_cutout_clear)
