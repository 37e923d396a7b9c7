/* Formats a run's time for display. */
#pragma once

#include <glib.h>

/* Formats microseconds as "6.2 s", or RT_NO_TIME as a dash. The caller frees the text. */
char *rt_time_words(gint64 time);
