/* Formats a run's time for display. */
#include "board/time-words.h"

#include "model/run/track.h"

#include <glib/gi18n.h>

char *rt_time_words(gint64 time)
{
    /* Translators: seconds. The space is a no-break space. */
    return time == RT_NO_TIME ? g_strdup("–")
                              : g_strdup_printf(_("%.1f s"), rt_time_tenths(time) / 10.0);
}
