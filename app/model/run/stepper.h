/* Turns key presses into evenly timed steps. */
#pragma once

#include "model/map/grid.h"
#include "model/run/alarm.h"

typedef struct RtStepper RtStepper;

/* Called to take one step. Returns FALSE if the way is blocked. It may stop the stepper. */
typedef gboolean (*RtStepFunc)(RtMove move, gpointer user_data);

/* Says whether a turn waits while one more step is taken `ahead`. `in_grace` is whether it was
 * pressed within the grace before that step. It is asked only while the cursor moves. */
typedef gboolean (*RtWaitFunc)(RtMove ahead, RtMove turn, gboolean in_grace, gpointer user_data);

/* If `waits` is NULL, every turn is taken at the next step. */
RtStepper *rt_stepper_new(RtClock clock, RtStepFunc step, RtWaitFunc waits, gpointer user_data);
void rt_stepper_free(RtStepper *stepper);

/* Sets the microseconds between steps, or 0 for one step per key press. Stops the stepper. */
void rt_stepper_set_period(RtStepper *stepper, gint64 period);

/* Reports a new press of an arrow key. Up to three turns are queued, and one is taken per step. */
void rt_stepper_steer(RtStepper *stepper, RtMove move);

/* Reports that a direction's key is down or up again. This starts no movement. While two keys at
 * right angles have both been down for a whole period, the steps alternate between them. */
void rt_stepper_hold(RtStepper *stepper, RtMove move, gboolean held);

/* Stops at once, and forgets the turns that were waiting and the keys that were down. */
void rt_stepper_stop(RtStepper *stepper);

gboolean rt_stepper_moving(const RtStepper *stepper);

/* Returns the first turn in the queue, or RT_MOVE_NONE. */
RtMove rt_stepper_get_turn(const RtStepper *stepper);

typedef struct {
    gint64 at; /* when the step was due; if the timer was very late, when it actually rang */
    gboolean after_stop; /* the cursor was at rest before this step */
    gint64 delay;        /* how much later the step came because of that stop */
} RtStepTiming;

/* Returns the timing of the step being taken. Call it from the step function. */
RtStepTiming rt_stepper_get_timing(const RtStepper *stepper);
