/* The board in its frame, with the score line and the knobs. It shows the run of one driver. */
#pragma once

#include "model/par/par.h"
#include "model/run/driver.h"

#include <gtk/gtk.h>

#define RT_TYPE_PLAY_VIEW (rt_play_view_get_type())
G_DECLARE_FINAL_TYPE(RtPlayView, rt_play_view, RT, PLAY_VIEW, GtkBox)

/* The view keeps a reference to the driver and lets the mouse steer it. It stops the cursor when
 * the board loses the keyboard focus. */
RtPlayView *rt_play_view_new(RtDriver *driver);

/* The widget that takes the focus. */
GtkWidget *rt_play_view_get_canvas(RtPlayView *view);

/* These add a widget over, below or beside the board. One shown beside it hides some readouts. */
void rt_play_view_add_cover(RtPlayView *view, GtkWidget *cover);
void rt_play_view_add_below(RtPlayView *view, GtkWidget *below);
void rt_play_view_add_aside(RtPlayView *view, GtkWidget *aside);

void rt_play_view_set_par(RtPlayView *view, RtParFigure par);

/* Sets the text that is shown below the board until the first move. */
void rt_play_view_set_opening(RtPlayView *view, const char *opening);

/* In a race, the time comes from `clock` and the moves and par are hidden. The caller sets the
 * status line below the board, and handles the canvas's "pressed" signal. */
typedef gint64 (*RtViewClock)(gpointer data);
void rt_play_view_set_racing(RtPlayView *view, RtViewClock clock, gpointer data);
void rt_play_view_show_time(RtPlayView *view);
void rt_play_view_set_status(RtPlayView *view, const char *status);

/* Sets the text on the frame, between the knobs. */
void rt_play_view_set_legend(RtPlayView *view, const char *legend);
