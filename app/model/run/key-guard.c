/* Ignores late and doubled key presses. */
#include "model/run/key-guard.h"

#define QUIET_TIME (400 * G_TIME_SPAN_MILLISECOND)
#define LONGEST_GUARD G_TIME_SPAN_SECOND

void rt_key_guard_begin(RtKeyGuard *guard, gint64 now)
{
    *guard = (RtKeyGuard){now + QUIET_TIME, now + LONGEST_GUARD};
}

gboolean rt_key_guard_ignores(RtKeyGuard *guard, gint64 now)
{
    if (now >= guard->quiet_at)
        return FALSE;
    guard->quiet_at = MIN(now + QUIET_TIME, guard->latest);
    return TRUE;
}
