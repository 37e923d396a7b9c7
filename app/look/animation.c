/* Times a short animation, and redraws its widget on every frame. */
#include "look/animation.h"

static gboolean tick(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *frames, gpointer data)
{
    RtAnimation *animation = data;
    animation->progress =
        (double)(animation->clock() - animation->started_at) / (double)animation->microseconds;
    gtk_widget_queue_draw(widget);
    if (animation->progress < 1)
        return G_SOURCE_CONTINUE;
    animation->tick = 0;
    if (animation->on_end)
        animation->on_end(widget);
    return G_SOURCE_REMOVE;
}

void rt_animation_start(RtAnimation *animation, gpointer widget, RtClock clock, gint64 microseconds,
                        RtAnimationEndFunc on_end)
{
    rt_animation_stop(animation, widget);
    const guint id = gtk_widget_add_tick_callback(widget, tick, animation, NULL);
    *animation = (RtAnimation){id, clock, clock(), microseconds, 0, on_end};
}

void rt_animation_stop(RtAnimation *animation, gpointer widget)
{
    if (animation->tick)
        gtk_widget_remove_tick_callback(widget, animation->tick);
    animation->tick = 0;
}
