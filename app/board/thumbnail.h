/* A small picture of a map. */
#pragma once

#include "model/map/pattern.h"

#include <gtk/gtk.h>

#define RT_TYPE_THUMBNAIL (rt_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(RtThumbnail, rt_thumbnail, RT, THUMBNAIL, GtkDrawingArea)

/* Keeps a reference to `pattern`, which may be NULL. */
void rt_thumbnail_show(RtThumbnail *thumbnail, const RtPattern *pattern);

/* Shows a copy of these cells as orange squares. NULL marks none. */
void rt_thumbnail_mark(RtThumbnail *thumbnail, const RtGrid *cells);
