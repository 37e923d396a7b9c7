/* Ignores late and doubled key presses. */
#include "model/run/key-guard.h"

#define QUIET (400 * G_TIME_SPAN_MILLISECOND)
#define LONGEST G_TIME_SPAN_SECOND

void rt_key_guard_begin(RtKeyGuard *guard, gint64 now)
{
    *guard = (RtKeyGuard){now + QUIET, now + LONGEST};
}

gboolean rt_key_guard_swallows(RtKeyGuard *guard, gint64 now)
{
    if (now >= guard->quiet_at)
        return FALSE;
    guard->quiet_at = MIN(now + QUIET, guard->latest);
    return TRUE;
}
