/* Turns an image into cells by the brightness of its pixels, which suits pixel art. */
#pragma once

#include "model/map/grid.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

enum {
    RT_HALF_INK = 128
};

/* Decides which pixels become cells. Ink is darkness, or lightness with `invert`, times opacity. */
typedef struct {
    int threshold; /* the least ink, 1 to 255, that makes a cell */
    gboolean invert;
    gboolean outline;
    gboolean join;
} RtBitmapOptions;

/* Returns a new grid that is `side` cells on its longer side. Joining is left to the caller. */
RtGrid *rt_bitmap_trace(const GdkPixbuf *image, int side, RtBitmapOptions options);
