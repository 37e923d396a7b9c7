/* The sheet under the keyboard: every tool works without a mouse, and Drive steers as the game
 * does.
 *
 * Signal: "moved", after a key or a step of the drive has moved the cursor or acted at it. */
#pragma once

#include "editor/model/tools/editing.h"
#include "model/run/alarm.h"
#include "model/store/synced-file.h"

#define RT_TYPE_STEERING (rt_steering_get_type())
G_DECLARE_FINAL_TYPE(RtSteering, rt_steering, RT, STEERING, GObject)

/* Borrows the editing, and the preferences, which give a drive its speed. */
RtSteering *rt_steering_new(RtEditing *editing, RtSyncedFile *preferences, RtClock clock);

/* An arrow key. It drives, nudges the selection or moves the cursor; a leap goes five cells. */
void rt_steering_move(RtSteering *steering, RtMove move);
void rt_steering_leap(RtSteering *steering, RtMove move);

/* Stands in for the mouse button: one press puts it down, and the next lifts it. */
void rt_steering_press(RtSteering *steering);

/* The same with Shift, which first makes the shape straight, square or round. */
void rt_steering_press_evenly(RtSteering *steering);

/* Both end the drive or the gesture under way. Cancelling takes a gesture back. */
void rt_steering_stop(RtSteering *steering);
void rt_steering_cancel(RtSteering *steering);

/* RT_MOVE_NONE unless a drive is going on. */
RtMove rt_steering_get_heading(RtSteering *steering);
