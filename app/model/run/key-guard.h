/* Ignores late and doubled key presses after the screen has changed under them. */
#pragma once

#include <glib.h>

/* All zero is a guard that is over. */
typedef struct {
    gint64 quiet_at;
    gint64 latest;
} RtKeyGuard;

void rt_key_guard_begin(RtKeyGuard *guard, gint64 now);

/* Reports a key press. TRUE if it is to be ignored, which also prolongs the guard. */
gboolean rt_key_guard_swallows(RtKeyGuard *guard, gint64 now);
