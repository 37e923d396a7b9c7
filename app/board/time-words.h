/* A run's time, as the screens say it. */
#pragma once

#include <glib.h>

/* New text such as "6.2 s", from microseconds; a dash for RT_NO_TIME. */
char *rt_time_words(gint64 time);
