/* The drawing, cut out of its picture's margins and brought to one size. */
#pragma once

#include "editor/model/image/ink.h"

typedef struct {
    RtGrid *mask;   /* NULL if nothing is drawn */
    RtGrid *shades; /* the lightness of each of its pixels */
} RtCutout;

/* `coarseness` is 1 at the usual detail. More leaves out fainter lines and larger specks. */
RtCutout rt_cutout_new(const RtPixels *pixels, const RtInk *ink, double coarseness);
void rt_cutout_clear(RtCutout *cutout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RtCutout, rt_cutout_clear)
