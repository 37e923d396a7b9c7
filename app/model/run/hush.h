/* Ignores late and doubled key presses after the screen has changed under them. */
#pragma once

#include <glib.h>

/* All zero is a hush that is over. */
typedef struct {
    gint64 quiet_at;
    gint64 latest;
} RtHush;

void rt_hush_begin(RtHush *hush, gint64 now);

/* Reports a key press. TRUE if it is to be ignored, which also prolongs the hush. */
gboolean rt_hush_swallows(RtHush *hush, gint64 now);
