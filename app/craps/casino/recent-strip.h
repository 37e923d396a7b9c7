/* The row of the last dozen sums, below the dice. */
#pragma once

#include "model/craps/recent-rolls.h"

#include <gtk/gtk.h>

#define RT_TYPE_RECENT_STRIP (rt_recent_strip_get_type())
G_DECLARE_FINAL_TYPE(RtRecentStrip, rt_recent_strip, RT, RECENT_STRIP, GtkDrawingArea)

void rt_recent_strip_show(RtRecentStrip *strip, const RtRecentRolls *recent);
