/* Turns key presses into evenly timed steps. */
#pragma once

#include "model/map/grid.h"
#include "model/run/alarm.h"

typedef struct RtStepper RtStepper;

/* Takes one step, or returns FALSE if the way is barred. It may stop the stepper. */
typedef gboolean (*RtStepFunc)(RtMove move, gpointer user_data);

RtStepper *rt_stepper_new(RtClock clock, RtStepFunc step, gpointer user_data);
void rt_stepper_free(RtStepper *stepper);

/* Microseconds between steps, or 0 for one step a press. Stops the stepper. */
void rt_stepper_set_period(RtStepper *stepper, gint64 period);

/* A fresh press of an arrow key. */
void rt_stepper_steer(RtStepper *stepper, RtMove move);

/* Tells that a direction's key is down, or up again. It moves nothing by itself; but two directions
 * at right angles that have both been down for a whole period take turns. */
void rt_stepper_hold(RtStepper *stepper, RtMove move, gboolean held);

/* Stops at once, and forgets the turns that were waiting and the keys that were down. */
void rt_stepper_stop(RtStepper *stepper);

gboolean rt_stepper_moving(const RtStepper *stepper);

typedef struct {
    gint64 at; /* its deadline, however late the timer rang; after a stall, when it did ring */
    gboolean after_stop;
    gint64 delay; /* by which that stop put the step off */
} RtBeat;

/* For the step function: the beat of the step being taken. */
RtBeat rt_stepper_get_beat(const RtStepper *stepper);
