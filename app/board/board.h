/* The canvas: shows a run, with the cursor gliding over it and the view following if need be.
 *
 * Signals:
 *   "glided"  rt_board_get_position() has changed
 *   "pressed" (RtMove, const RtCell *goal)  by mouse or touch on that side of the cursor, or with
 *             RT_MOVE_NONE on it. `goal` is NULL unless the press is on the pattern straight ahead
 */
#pragma once

#include "board/board-painter.h"
#include "model/run/driver.h"

#define RT_TYPE_BOARD (rt_board_get_type())
G_DECLARE_FINAL_TYPE(RtBoard, rt_board, RT, BOARD, GtkDrawingArea)

/* The run may be NULL. With `whole`, the board fits however small its cells get. */
void rt_board_show(RtBoard *board, const RtRun *run, gboolean whole);

/* To be called after each move, and whenever the markers change. */
void rt_board_update(RtBoard *board, RtMarkers markers);

const RtRun *rt_board_get_run(RtBoard *board);
RtPosition rt_board_get_position(RtBoard *board);
