/* The framed board with its score line: plays one run, steered by keys or by a stored route.
 *
 * Signal: "finished", when the pattern is traced or the stored route is used up. */
#pragma once

#include "input/keys.h"
#include "model/par/par.h"
#include "model/run/alarm.h"
#include "model/run/run.h"
#include "model/run/speed.h"

#define RT_TYPE_PLAY_VIEW (rt_play_view_get_type())
G_DECLARE_FINAL_TYPE(RtPlayView, rt_play_view, RT, PLAY_VIEW, GtkBox)

RtPlayView *rt_play_view_new(RtClock clock);

/* The widget that takes the focus. */
GtkWidget *rt_play_view_get_canvas(RtPlayView *view);

/* Adds a widget over the board, or beside it. */
void rt_play_view_add_cover(RtPlayView *view, GtkWidget *cover);
void rt_play_view_add_aside(RtPlayView *view, GtkWidget *aside);

void rt_play_view_start(RtPlayView *view, const RtPattern *pattern, RtSpeed speed);
void rt_play_view_replay(RtPlayView *view, const RtPattern *pattern, RtSpeed speed,
                         const char *route);

/* Takes no more steps, and shows the whole board as it was left. */
void rt_play_view_end(RtPlayView *view);

/* Shows no run at all. */
void rt_play_view_clear(RtPlayView *view);

void rt_play_view_stop_cursor(RtPlayView *view);

/* Takes arrows and Space, and returns whether the key was one of them. */
gboolean rt_play_view_steer(RtPlayView *view, const RtKey *key);

/* Owned by the view; NULL when it is clear. */
const RtRun *rt_play_view_get_run(RtPlayView *view);

/* `par` is NULL while it is being worked out. `moves` may be below its route's length. */
void rt_play_view_set_par(RtPlayView *view, const RtPar *par, int moves);

/* Routes are copied; NULL takes them away. The ghost makes a move for each of the player's. */
void rt_play_view_set_ghost(RtPlayView *view, const char *route);
void rt_play_view_set_hint(RtPlayView *view, const char *route);

/* The line on the frame, between the knobs. */
void rt_play_view_set_legend(RtPlayView *view, const char *legend);
