/* A short animation of a widget. */
#include "look/animation.h"

static gboolean tick(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *frames, gpointer data)
{
    RtAnimation *animation = data;
    animation->share =
        (double)(animation->clock() - animation->started_at) / (double)animation->microseconds;
    gtk_widget_queue_draw(widget);
    if (animation->share < 1)
        return G_SOURCE_CONTINUE;
    animation->tick = 0;
    if (animation->landed)
        animation->landed(widget);
    return G_SOURCE_REMOVE;
}

void rt_animation_start(RtAnimation *animation, gpointer widget, RtClock clock, gint64 microseconds,
                        RtAnimationEndFunc landed)
{
    rt_animation_stop(animation, widget);
    *animation = (RtAnimation){gtk_widget_add_tick_callback(widget, tick, animation, NULL),
                               clock,
                               clock(),
                               microseconds,
                               0,
                               landed};
}

void rt_animation_stop(RtAnimation *animation, gpointer widget)
{
    if (animation->tick)
        gtk_widget_remove_tick_callback(widget, animation->tick);
    animation->tick = 0;
}
