/* Starts the game's window, or raises the one that is running. */
#pragma once

#include "model/run/alarm.h"

typedef struct {
    const char *data_dir; /* the value of --data-dir, or NULL */
    const char *map;      /* the path or name of a map to play at once, or NULL */
    gboolean play;        /* skip the splash screen and play trace.txt */
    gboolean seeded;
    guint32 seed;
    RtClock clock;
} RtLaunch;

/* Runs the game with the command-line options in `launch`, and returns the exit status. */
int rt_application_run(const RtLaunch *launch);
