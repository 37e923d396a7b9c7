/* People aim a turn at the moment when the cursor reaches the corner, so half of their presses come
 * too early. The grace is the time before a step in which such a press still counts for the corner.
 */
#pragma once

#include "model/run/run.h"

/* Both times are in microseconds. */
gint64 rt_grace_of(gint64 period);

/* Whether a turn that was pressed within the grace is meant for the cell `ahead` of the cursor. */
gboolean rt_grace_holds_turn(const RtRun *run, RtMove ahead, RtMove turn);

/* Returns the turn that leads from the cell ahead straight to `cell`. Returns RT_MOVE_NONE if there
 * is none, or if the cell ahead is off the pattern. */
RtMove rt_grace_turn_to(const RtRun *run, RtMove ahead, RtCell cell);
