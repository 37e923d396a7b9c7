/* A short animation of a widget. */
#include "look/flight.h"

static gboolean tick(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *frames, gpointer data)
{
    RtFlight *flight = data;
    flight->share = (double)(flight->clock() - flight->started_at) / (double)flight->microseconds;
    gtk_widget_queue_draw(widget);
    if (flight->share < 1)
        return G_SOURCE_CONTINUE;
    flight->tick = 0;
    if (flight->landed)
        flight->landed(widget);
    return G_SOURCE_REMOVE;
}

void rt_flight_start(RtFlight *flight, gpointer widget, RtClock clock, gint64 microseconds,
                     RtLandedFunc landed)
{
    rt_flight_stop(flight, widget);
    *flight = (RtFlight){gtk_widget_add_tick_callback(widget, tick, flight, NULL),
                         clock,
                         clock(),
                         microseconds,
                         0,
                         landed};
}

void rt_flight_stop(RtFlight *flight, gpointer widget)
{
    if (flight->tick)
        gtk_widget_remove_tick_callback(widget, flight->tick);
    flight->tick = 0;
}
