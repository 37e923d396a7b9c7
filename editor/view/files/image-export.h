/* Writes maps as images. It needs no display. */
#pragma once

#include "model/map/pattern.h"

/* Whether the name ends in .png or .svg. */
gboolean rt_image_can_export(const char *path);
gboolean rt_image_export(const RtPattern *pattern, const char *path, GError **error);
