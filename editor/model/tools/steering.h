/* An RtSteering works every tool from the keyboard, and steers Drive as the game does.
 *
 * Signal: "moved", after a key or a step of the drive has moved the cursor or acted at it. */
#pragma once

#include "editor/model/tools/editing.h"
#include "model/run/alarm.h"
#include "model/store/synced-file.h"

#define RT_TYPE_STEERING (rt_steering_get_type())
G_DECLARE_FINAL_TYPE(RtSteering, rt_steering, RT, STEERING, GObject)

/* Borrows `editing` and `preferences`. The preferences set the Drive tool's speed. */
RtSteering *rt_steering_new(RtEditing *editing, RtSyncedFile *preferences, RtClock clock);

/* These handle an arrow key: drive, or move the selection or cursor. A leap is five cells. */
void rt_steering_move(RtSteering *steering, RtMove move);
void rt_steering_leap(RtSteering *steering, RtMove move);

/* Acts as the mouse button: one call presses it, and the next releases it. */
void rt_steering_press(RtSteering *steering);

/* The same with Shift, which first makes the shape straight, square or round. */
void rt_steering_press_evenly(RtSteering *steering);

/* Both end the current drive or gesture. Cancelling also reverts a gesture. */
void rt_steering_stop(RtSteering *steering);
void rt_steering_cancel(RtSteering *steering);

/* Returns the direction of the current drive, or RT_MOVE_NONE. */
RtMove rt_steering_get_heading(RtSteering *steering);
