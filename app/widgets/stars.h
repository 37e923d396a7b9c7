/* A row of three stars, with the earned ones filled in. */
#pragma once

#include <gtk/gtk.h>

#define RT_TYPE_STARS (rt_stars_get_type())
G_DECLARE_FINAL_TYPE(RtStars, rt_stars, RT, STARS, GtkDrawingArea)

void rt_stars_show(RtStars *stars, guint earned);

/* Returns text such as "2 stars of 3", which the widget owns. */
const char *rt_stars_get_words(RtStars *stars);
