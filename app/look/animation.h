/* A short animation of a widget. */
#pragma once

#include "model/run/alarm.h"

#include <gtk/gtk.h>

typedef void (*RtAnimationEndFunc)(GtkWidget *widget);

/* It lives in its widget's struct, and starts out zeroed. */
typedef struct {
    guint tick; /* 0 while it is at rest */
    RtClock clock;
    gint64 started_at;
    gint64 microseconds;
    double share; /* of the way, 0 to 1 */
    RtAnimationEndFunc landed;
} RtAnimation;

/* Starts it, or starts it over. `landed` may be NULL, and is not called if it is stopped. */
void rt_animation_start(RtAnimation *animation, gpointer widget, RtClock clock, gint64 microseconds,
                        RtAnimationEndFunc landed);
void rt_animation_stop(RtAnimation *animation, gpointer widget);
