/* The widget that shows a run. It animates the cursor, and scrolls if the map does not fit.
 *
 * Signals:
 *   "glided"  rt_board_get_position() has changed
 *   "pressed" (RtMove, const RtCell *goal)  a click or touch on that side of the cursor, or
 *             RT_MOVE_NONE to stop it. `goal` is the pressed cell if that is on the pattern and
 *             in line with the cursor, and otherwise NULL */
#pragma once

#include "board/board-painter.h"
#include "model/run/driver.h"

#define RT_TYPE_BOARD (rt_board_get_type())
G_DECLARE_FINAL_TYPE(RtBoard, rt_board, RT, BOARD, GtkDrawingArea)

/* Keeps a reference to `run`, which may be NULL. With `whole`, cells shrink until all fit. */
void rt_board_show(RtBoard *board, const RtRun *run, gboolean whole);

/* Call this after each move, and whenever the markers change. */
void rt_board_update(RtBoard *board, RtMarkers markers);

const RtRun *rt_board_get_run(RtBoard *board);
RtPosition rt_board_get_position(RtBoard *board);
