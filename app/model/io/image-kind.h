/* Recognises an image by its first bytes, even if this program cannot decode it. */
#pragma once

#include <glib.h>

/* Returns a new translated string such as "WebP image", or NULL for text and other non-images. */
char *rt_image_kind_of(GBytes *contents);
