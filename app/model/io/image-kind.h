/* Knows an image by its first bytes, whether or not anything here can decode it. */
#pragma once

#include <glib.h>

/* New text such as "WebP image", in the user's language; NULL for anything else, and for text. */
char *rt_image_kind_of(GBytes *contents);
