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

/* Both refuse what is no image, or absurdly large, before it is decoded. The first keeps its size,
 * which must be a map's at the most. */
GdkPixbuf *rt_image_file_load_exact(const char *path, GError **error);

typedef struct {
    GdkPixbuf *pixels; /* a large photograph shrunk, and a scalable drawing enlarged */
    int side;          /* the longer one that the file states */
    RtPattern *map;    /* if the image is the editor's export of one */
} RtImage;

gboolean rt_image_file_load(const char *path, RtImage *image, GError **error);

/* The same for an image that has been decoded already. */
gboolean rt_image_take_in(GdkPixbuf *pixels, RtImage *image, GError **error);

void rt_image_clear(RtImage *image);
