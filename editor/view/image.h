/* Reads images as ink, and writes maps as images. None of this needs a display. */
#pragma once

#include "model/map/pattern.h"

#include <gtk/gtk.h>

/* Whether the file is meant as an image, going by its name or else its first bytes. */
gboolean rt_image_is_meant(const char *path);

/* A new pixbuf. One wider or higher than `largest` is shrunk to that if `shrink`, else refused.
 * What is no image, or absurdly large, is refused before it is decoded. */
GdkPixbuf *rt_image_load(const char *path, int largest, gboolean shrink, GError **error);

/* A new grid of ink, `side` cells on its longer side. Ink is darkness or, with `invert`, lightness;
 * either way there is none where the image is transparent. */
RtGrid *rt_image_ink(const GdkPixbuf *image, int side, gboolean invert);

/* Whether the name ends in .png or .svg. */
gboolean rt_image_can_export(const char *path);
gboolean rt_image_export(const RtPattern *pattern, const char *path, GError **error);
