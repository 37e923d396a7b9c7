/* How fast the cursor goes. */
#pragma once

#include <glib.h>

typedef enum {
    RT_SPEED_CLASSIC,
    RT_SPEED_RELAXED,
    RT_SPEED_FAST,
    RT_SPEED_STEP,
    RT_N_SPEEDS
} RtSpeed;

/* Returns the microseconds between steps, or 0 if each key press makes one step. */
gint64 rt_speed_period(RtSpeed speed);

/* The id names a speed in files and actions. An unknown id gives RT_N_SPEEDS. */
const char *rt_speed_id(RtSpeed speed);
RtSpeed rt_speed_from_id(const char *id);

const char *rt_speed_title(RtSpeed speed);

/* Whether runs at this speed enter score.txt. */
gboolean rt_speed_enters_scores(RtSpeed speed);
