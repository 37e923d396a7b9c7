/* Decides whether a file is an image or a map. No display is needed. */
#pragma once

#include <glib.h>

/* Whether the file's name or first bytes mark it as an image, even one that cannot be loaded. */
gboolean rt_path_is_image(const char *path);
