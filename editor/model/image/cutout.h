/* An RtCutout is a picture's drawing, cropped and scaled to a fixed size. It owns its grids. */
#pragma once

#include "editor/model/image/ink.h"

typedef struct {
    RtGrid *mask;   /* 1 where there is ink; NULL if nothing is drawn */
    RtGrid *shades; /* the lightness of each pixel of the mask */
} RtCutout;

/* `coarseness` is 1 at the default detail. Higher values drop more faint lines and specks. */
RtCutout rt_cutout_new(const RtPixels *pixels, const RtInk *ink, double coarseness);
void rt_cutout_clear(RtCutout *cutout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RtCutout, rt_cutout_clear)
