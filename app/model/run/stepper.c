/* Turns key presses into evenly timed steps. */
#include "model/run/stepper.h"

#include "model/io/signals.h"
#include "model/run/grace.h"

#define NOT_HELD G_MAXINT64

enum {
    MAX_TURNS = 3,
    STALL_FRACTION = 4
};

typedef struct {
    RtMove move;
    gint64 pressed_at;
    gboolean has_waited;
} Turn;

struct RtStepper {
    RtClock clock;
    RtAlarm *alarm;
    RtStepFunc step;
    RtWaitFunc waits;
    gpointer user_data;
    gint64 period;
    RtStepTiming timing; /* the timing of the next step */
    gint64 last_step;
    RtMove heading; /* RT_MOVE_NONE at rest */
    Turn turns[MAX_TURNS];
    guint n_turns;
    gint64 held_since[RT_MOVE_NONE]; /* or NOT_HELD */
    gint64 released_at;              /* when a key was last let go */
    RtMove partner;                  /* alternates with `heading`, or is RT_MOVE_NONE */
};

/* Returns a direction at right angles to the heading, if both have been held for a whole period. */
static RtMove find_partner(const RtStepper *stepper)
{
    const gint64 *since = stepper->held_since;
    const RtMove one_side = (stepper->heading + 1) % RT_MOVE_NONE;
    const RtMove other_side = rt_move_opposite(one_side);
    const RtMove across = since[one_side] <= since[other_side] ? one_side : other_side;
    return MAX(since[stepper->heading], since[across]) <= stepper->timing.at - stepper->period
               ? across
               : RT_MOVE_NONE;
}

/* Returns the direction of the next step, were there no turn. Two held directions alternate, and
 * letting go of one of them counts as a turn to the other. */
static RtMove look_ahead(RtStepper *stepper)
{
    const RtMove last = stepper->heading;
    const RtMove earlier = stepper->partner;
    const RtMove partner = find_partner(stepper);
    stepper->partner = partner == RT_MOVE_NONE || stepper->n_turns ? RT_MOVE_NONE : last;
    if (partner != RT_MOVE_NONE)
        return partner;
    const gboolean last_held = stepper->held_since[last] != NOT_HELD;
    if (earlier == RT_MOVE_NONE || last_held == (stepper->held_since[earlier] != NOT_HELD))
        return last;
    stepper->turns[stepper->n_turns++] =
        (Turn){last_held ? last : earlier, stepper->released_at, FALSE};
    return earlier;
}

/* The first turn is judged when a step falls due, and may wait once. */
static gboolean first_turn_waits(RtStepper *stepper, gint64 due)
{
    Turn *turn = &stepper->turns[0];
    if (!stepper->n_turns || turn->has_waited || !stepper->waits)
        return FALSE;
    const gboolean in_grace = turn->pressed_at >= due - rt_grace_of(stepper->period);
    turn->has_waited = stepper->waits(stepper->heading, turn->move, in_grace, stepper->user_data);
    return turn->has_waited;
}

static void step_now(gpointer user_data)
{
    RtStepper *stepper = user_data;
    /* A slightly late step keeps its deadline, so that timer errors never add up. After a long
     * delay the timing restarts, or the next step would come before the player saw this one. */
    const gint64 now = stepper->clock();
    const gint64 due = stepper->timing.at;
    if (now - stepper->timing.at > stepper->period / STALL_FRACTION)
        stepper->timing.at = now;
    gboolean waits = FALSE;
    if (stepper->heading != RT_MOVE_NONE) {
        stepper->heading = look_ahead(stepper);
        waits = first_turn_waits(stepper, due);
    }
    gboolean moved = FALSE;
    do {
        if (stepper->n_turns && !waits) {
            stepper->heading = stepper->turns[0].move;
            memmove(stepper->turns, stepper->turns + 1,
                    --stepper->n_turns * sizeof *stepper->turns);
        }
        moved = stepper->step(stepper->heading, stepper->user_data);
        waits = FALSE;
    } while (!moved && stepper->n_turns);

    if (moved)
        stepper->last_step = stepper->timing.at;
    if (!moved || stepper->period == 0)
        stepper->heading = RT_MOVE_NONE;
    if (stepper->heading == RT_MOVE_NONE)
        return;
    stepper->timing = (RtStepTiming){.at = stepper->last_step + stepper->period};
    rt_alarm_set(stepper->alarm, stepper->timing.at);
}

RtStepper *rt_stepper_new(RtClock clock, RtStepFunc step, RtWaitFunc waits, gpointer user_data)
{
    RtStepper *stepper = g_new(RtStepper, 1);
    *stepper = (RtStepper){.clock = clock,
                           .step = step,
                           .waits = waits,
                           .user_data = user_data,
                           .last_step = G_MININT64 / 2};
    stepper->alarm = rt_alarm_new(clock, step_now, stepper);
    rt_stepper_stop(stepper);
    return stepper;
}

void rt_stepper_free(RtStepper *stepper)
{
    rt_alarm_free(stepper->alarm);
    g_free(stepper);
}

void rt_stepper_set_period(RtStepper *stepper, gint64 period)
{
    rt_stepper_stop(stepper);
    stepper->period = period;
}

void rt_stepper_steer(RtStepper *stepper, RtMove move)
{
    RT_HOLD_SIGNALS;
    const gboolean moving = rt_stepper_moving(stepper);
    const RtMove latest =
        stepper->n_turns ? stepper->turns[stepper->n_turns - 1].move : stepper->heading;
    stepper->partner = RT_MOVE_NONE;
    if (move == latest || stepper->n_turns == MAX_TURNS)
        return;
    const gint64 now = stepper->clock();
    stepper->turns[stepper->n_turns++] = (Turn){move, now, FALSE};
    if (moving)
        return;

    const gint64 earliest = stepper->last_step + stepper->period;
    stepper->timing = (RtStepTiming){MAX(now, earliest), TRUE, MAX(now - earliest, 0)};
    if (now >= earliest)
        step_now(stepper);
    else
        rt_alarm_set(stepper->alarm, earliest);
}

void rt_stepper_hold(RtStepper *stepper, RtMove move, gboolean held)
{
    stepper->held_since[move] = held ? stepper->clock() : NOT_HELD;
    if (!held)
        stepper->released_at = stepper->clock();
}

void rt_stepper_stop(RtStepper *stepper)
{
    for (RtMove move = 0; move < RT_MOVE_NONE; move++)
        stepper->held_since[move] = NOT_HELD;
    stepper->heading = stepper->partner = RT_MOVE_NONE;
    stepper->n_turns = 0;
    rt_alarm_cancel(stepper->alarm);
}

gboolean rt_stepper_moving(const RtStepper *stepper)
{
    return stepper->heading != RT_MOVE_NONE || stepper->n_turns > 0;
}

RtMove rt_stepper_get_turn(const RtStepper *stepper)
{
    return stepper->n_turns ? stepper->turns[0].move : RT_MOVE_NONE;
}

RtStepTiming rt_stepper_get_timing(const RtStepper *stepper)
{
    return stepper->timing;
}
