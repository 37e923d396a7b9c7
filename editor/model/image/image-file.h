/* Reads image files. None of this needs a display. */
#pragma once

#include "model/map/pattern.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* An exported image has a margin of one cell. A cell is RT_EXPORT_CELL pixels wide, or fewer if a
 * PNG would otherwise be more than RT_EXPORT_PIXELS on a side. */
enum {
    RT_EXPORT_CELL = 24,
    RT_EXPORT_PIXELS = 2048
};

/* Returns a cell's size in a PNG whose longer side has `cells` cells, margins included. */
static inline int rt_export_png_cell(int cells)
{
    return MIN(RT_EXPORT_PIXELS / cells, RT_EXPORT_CELL);
}

/* Returns a new pixbuf, unscaled. An image larger than RT_MAP_SIDE on a side is refused. */
GdkPixbuf *rt_image_file_load_exact(const char *path, GError **error);

typedef struct {
    GdkPixbuf *pixels; /* large photographs are shrunk, and vector drawings enlarged */
    int side;          /* the longer side in pixels, before that scaling */
    RtPattern *map;    /* the map, if the editor exported this image; else NULL */
} RtImage;

/* Fills `image`, to be freed by rt_image_clear(). A huge image is refused before it is decoded. */
gboolean rt_image_file_load(const char *path, RtImage *image, GError **error);

/* The same for the bytes of an image from the clipboard. */
gboolean rt_image_load_pasted(GBytes *contents, RtImage *image, GError **error);

void rt_image_clear(RtImage *image);
