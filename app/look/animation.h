/* Times a short animation, and redraws its widget on every frame. */
#pragma once

#include "model/run/alarm.h"

#include <gtk/gtk.h>

typedef void (*RtAnimationEndFunc)(GtkWidget *widget);

/* The animated widget keeps this in its own struct, zeroed at first. */
typedef struct {
    guint tick; /* the tick callback's id; 0 while the animation is not running */
    RtClock clock;
    gint64 started_at;
    gint64 microseconds;
    double progress; /* from 0 to 1; the last frame may go past 1 */
    RtAnimationEndFunc on_end;
} RtAnimation;

/* Starts or restarts the animation. `on_end` may be NULL, and is not called after a stop. */
void rt_animation_start(RtAnimation *animation, gpointer widget, RtClock clock, gint64 microseconds,
                        RtAnimationEndFunc on_end);
void rt_animation_stop(RtAnimation *animation, gpointer widget);
