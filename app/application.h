/* Starts the game's window, or raises the one that is running. */
#pragma once

#include "model/run/alarm.h"

typedef struct {
    const char *data_dir; /* or NULL */
    const char *map;      /* to play at once, or NULL */
    gboolean play;        /* trace.txt, at once */
    gboolean seeded;
    guint32 seed;
    RtClock clock;
} RtLaunch;

/* Returns the exit status. */
int rt_application_run(const RtLaunch *launch);
