/* A simulated player follows a route on a driver by tapping keys, with a person's errors of timing.
 * After a mistake it stops, goes back the way it came, and carries on. */
#pragma once

#include "model/generator/generator.h"
#include "model/run/driver.h"

#define RT_TYPE_SIMULATED_PLAYER (rt_simulated_player_get_type())
G_DECLARE_FINAL_TYPE(RtSimulatedPlayer, rt_simulated_player, RT, SIMULATED_PLAYER, GObject)

/* The times are in microseconds. */
typedef struct {
    gint64 period;  /* of the run's speed; 0 at Step speed */
    gint64 error;   /* the standard deviation of a tap's time */
    gint64 aim;     /* how long after the step onto a corner they mean to tap */
    gint64 start;   /* before the first tap */
    double caution; /* the share of corners at which they stop before they turn */
    gint64 thought; /* how long they rest after a stop */
    gint64 pace;    /* between two taps at Step speed */
} RtSkill;

/* Returns the skill of the computer rival of that level. */
RtSkill rt_skill_of_rival(RtLevel level, RtSpeed speed);

/* Sets off on the driver's new run. Where `route` is NULL or ends too soon, the player searches for
 * a way on, as for a hint. The same seed plays the same run. Destroying the player stops its taps.
 */
RtSimulatedPlayer *rt_simulated_player_new(RtDriver *driver, RtClock clock, RtSkill skill,
                                           const char *route, guint32 seed);

/* Returns how often the cursor has left the route. */
guint rt_simulated_player_get_mistakes(RtSimulatedPlayer *player);

/* Returns the time of the next tap or step, so that a simulation can move its clock there. */
gint64 rt_simulated_player_get_next_time(RtSimulatedPlayer *player);
