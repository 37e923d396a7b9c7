/* Three stars, of which some are earned. */
#pragma once

#include <gtk/gtk.h>

#define RT_TYPE_STARS (rt_stars_get_type())
G_DECLARE_FINAL_TYPE(RtStars, rt_stars, RT, STARS, GtkDrawingArea)

void rt_stars_show(RtStars *stars, guint earned);

/* Such as "2 stars of 3"; owned by the widget. */
const char *rt_stars_get_words(RtStars *stars);
