/* Ignores late and doubled key presses. */
#include "model/run/hush.h"

#define QUIET (400 * G_TIME_SPAN_MILLISECOND)
#define LONGEST G_TIME_SPAN_SECOND

void rt_hush_begin(RtHush *hush, gint64 now)
{
    *hush = (RtHush){now + QUIET, now + LONGEST};
}

gboolean rt_hush_swallows(RtHush *hush, gint64 now)
{
    if (now >= hush->quiet_at)
        return FALSE;
    hush->quiet_at = MIN(now + QUIET, hush->latest);
    return TRUE;
}
