/* Tells images from maps. It needs no display. */
#pragma once

#include <glib.h>

/* Whether the file is meant as an image, going by its name or else its first bytes. There need not
 * be a loader for it. */
gboolean rt_image_is_meant(const char *path);
