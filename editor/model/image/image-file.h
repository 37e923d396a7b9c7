/* Reads image files. None of this needs a display. */
#pragma once

#include "model/map/pattern.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* How the editor exports a map: with a margin of one cell, and cells of this many pixels, or in a
 * PNG as many as fit. */
enum {
    RT_EXPORT_CELL = 24,
    RT_EXPORT_PIXELS = 2048
};

/* The pixels a cell in a PNG that has so many cells, margins included, on its longer side. */
static inline int rt_export_png_cell(int cells)
{
    return MIN(RT_EXPORT_PIXELS / cells, RT_EXPORT_CELL);
}

/* Keeps the image's size, which must be a map's at the most. */
GdkPixbuf *rt_image_file_load_exact(const char *path, GError **error);

typedef struct {
    GdkPixbuf *pixels; /* a large photograph shrunk, and a scalable drawing enlarged */
    int side;          /* the longer one that the file states */
    RtPattern *map;    /* if the image is the editor's export of one */
} RtImage;

/* Refuses what is no image, or absurdly large, before it is decoded. */
gboolean rt_image_file_load(const char *path, RtImage *image, GError **error);

/* The same for the bytes of an image from the clipboard. */
gboolean rt_image_load_pasted(GBytes *contents, RtImage *image, GError **error);

void rt_image_clear(RtImage *image);
