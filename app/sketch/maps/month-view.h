/* Shows a month of daily maps. GtkCalendar is not used because it cannot disable future days, tells
 * a screen reader nothing, and may start the week on the day with the hardest map.
 *
 * Signal: "chosen", when a different day is selected. */
#pragma once

#include "model/players/star-table.h"

#include <gtk/gtk.h>

#define RT_TYPE_MONTH_VIEW (rt_month_view_get_type())
G_DECLARE_FINAL_TYPE(RtMonthView, rt_month_view, RT, MONTH_VIEW, GtkBox)

/* The view marks the days that `player` has finished. `store` and `player` must outlive it. */
RtMonthView *rt_month_view_new(const RtStore *store, RtStarTable *stars, const char *player,
                               RtDay today);
void rt_month_view_set_today(RtMonthView *view, RtDay today);

/* Selects `day`, or today if `day` is in the future. */
void rt_month_view_choose(RtMonthView *view, RtDay day);
RtDay rt_month_view_get_day(RtMonthView *view);
void rt_month_view_grab_focus(RtMonthView *view);
