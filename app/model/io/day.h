/* Days of the calendar. */
#pragma once

#include <glib.h>

/* A day number, counted as GDate does: 1 January of the year 1 is day 1. */
typedef guint32 RtDay;

enum {
    RT_NO_DAY = 0
};

/* Returns the day in the local time zone at `time`, which is in microseconds since 1970. */
RtDay rt_day_at(gint64 time);

/* Returns RT_NO_DAY if there is no such day in the years 1 to 9999. */
RtDay rt_day_new(guint year, guint month, guint day);
GDate rt_day_get_date(RtDay day);

/* Both use the form "2027-01-31". Other text parses as RT_NO_DAY. The caller frees the string. */
RtDay rt_day_parse(const char *text);
char *rt_day_print(RtDay day);

/* Returns a new string in the user's language, such as "Sunday, 31 January 2027". */
char *rt_day_title(RtDay day);

/* Returns a new string. `format` is as for g_date_time_format(). */
char *rt_day_format(RtDay day, const char *format);
