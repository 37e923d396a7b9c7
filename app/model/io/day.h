/* Days of the calendar. */
#pragma once

#include <glib.h>

/* As GDate counts them: 1 January of the year 1 is day 1. */
typedef guint32 RtDay;

enum {
    RT_NO_DAY = 0
};

/* The local day at a time in microseconds since 1970. */
RtDay rt_day_at(gint64 time);

/* RT_NO_DAY if there is no such day in the years 1 to 9999. */
RtDay rt_day_new(guint year, guint month, guint day);
GDate rt_day_get_date(RtDay day);

/* Both in the form "2027-01-31". Any other text gives RT_NO_DAY. */
RtDay rt_day_parse(const char *text);
char *rt_day_print(RtDay day);

/* New text in the user's language, such as "Sunday, 31 January 2027". */
char *rt_day_title(RtDay day);

/* New text, as g_date_time_format() makes it. */
char *rt_day_format(RtDay day, const char *format);
