/* A month of daily maps. It is not a GtkCalendar, which cannot close the days to come, tells a
 * screen reader nothing, and may begin the week on the hardest day.
 *
 * Signal: "chosen", when another day is. */
#pragma once

#include "model/players/standings.h"

#include <gtk/gtk.h>

#define RT_TYPE_MONTH_VIEW (rt_month_view_get_type())
G_DECLARE_FINAL_TYPE(RtMonthView, rt_month_view, RT, MONTH_VIEW, GtkBox)

/* It marks the days that `player` has finished. The store and the name must outlive it. */
RtMonthView *rt_month_view_new(const RtStore *store, const char *player, RtDay today);

/* A day after today is taken as today. */
void rt_month_view_choose(RtMonthView *view, RtDay day);
RtDay rt_month_view_get_day(RtMonthView *view);
void rt_month_view_grab_focus(RtMonthView *view);
