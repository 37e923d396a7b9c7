/* Writes maps as PNG or SVG images. No display is needed. */
#pragma once

#include "model/map/pattern.h"

/* Returns TRUE if `path` ends in .png or .svg. */
gboolean rt_image_can_export(const char *path);
gboolean rt_image_export(const RtPattern *pattern, const char *path, GError **error);
