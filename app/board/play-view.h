/* The framed board with its score line: shows the run of one driver. */
#pragma once

#include "model/par/par.h"
#include "model/run/driver.h"

#include <gtk/gtk.h>

#define RT_TYPE_PLAY_VIEW (rt_play_view_get_type())
G_DECLARE_FINAL_TYPE(RtPlayView, rt_play_view, RT, PLAY_VIEW, GtkBox)

/* Holds a reference to the driver, lets the mouse steer it, and stops its cursor when the board
 * loses the keys. */
RtPlayView *rt_play_view_new(RtDriver *driver);

/* The widget that takes the focus. */
GtkWidget *rt_play_view_get_canvas(RtPlayView *view);

/* Adds a widget over the board, below it or beside it. The readouts make room for one beside it. */
void rt_play_view_add_cover(RtPlayView *view, GtkWidget *cover);
void rt_play_view_add_below(RtPlayView *view, GtkWidget *below);
void rt_play_view_add_aside(RtPlayView *view, GtkWidget *aside);

void rt_play_view_set_par(RtPlayView *view, RtParFigure par);

/* What the line below the board says until the first move. */
void rt_play_view_set_opening(RtPlayView *view, const char *opening);

/* For a race: the time comes from `clock`, par is left out, and the caller writes the line below
 * the board and takes the canvas's signal "pressed". */
typedef gint64 (*RtViewClock)(gpointer data);
void rt_play_view_set_racing(RtPlayView *view, RtViewClock clock, gpointer data);
void rt_play_view_show_time(RtPlayView *view);
void rt_play_view_set_status(RtPlayView *view, const char *status);

/* The line on the frame, between the knobs. */
void rt_play_view_set_legend(RtPlayView *view, const char *legend);
