/* Turns an image into cells by the shades of its pixels, as pixel art wants. */
#pragma once

#include "model/map/grid.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

enum {
    RT_HALF_INK = 128
};

/* Ink is darkness or, with `invert`, lightness. There is none where the image is clear. */
typedef struct {
    int threshold; /* the least ink, 1 to 255, that lays a cell */
    gboolean invert;
    gboolean outline;
    gboolean join;
} RtShading;

/* A new grid of cells, `side` on its longer side. */
RtGrid *rt_bitmap_trace(const GdkPixbuf *image, int side, RtShading shading);
