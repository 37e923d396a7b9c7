/* Ignores key presses just after the screen changes, since they were meant for the old screen. */
#pragma once

#include <glib.h>

/* A zeroed guard ignores nothing. */
typedef struct {
    gint64 quiet_at; /* presses are ignored until this time */
    gint64 latest;   /* `quiet_at` is never extended past this time */
} RtKeyGuard;

void rt_key_guard_begin(RtKeyGuard *guard, gint64 now);

/* Call this for each key press. Returns TRUE if it is to be ignored, which extends the guard. */
gboolean rt_key_guard_ignores(RtKeyGuard *guard, gint64 now);
