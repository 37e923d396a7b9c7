/* Drives one run, by steering or along a stored route, with its ghost and its hint. Drivers share
 * nothing, so any number can go side by side.
 *
 * Signals:
 *   "entered"           the state is new, and except for RT_DRIVER_ENDED so is the run
 *   "stepped" (RtStep)  a step was taken, or tried
 *   "marked"            the markers have changed without a step
 *   "finished"          it has ended by itself: the pattern is traced or the route used up */
#pragma once

#include "model/run/alarm.h"
#include "model/run/run.h"
#include "model/run/speed.h"

#include <glib-object.h>

#define RT_TYPE_DRIVER (rt_driver_get_type())
G_DECLARE_FINAL_TYPE(RtDriver, rt_driver, RT, DRIVER, GObject)

typedef enum {
    RT_DRIVER_EMPTY, /* there is no run */
    RT_DRIVER_STEERED,
    RT_DRIVER_REPLAYING,
    RT_DRIVER_ENDED,
} RtDriverState;

typedef enum {
    RT_STEP_TRACED,   /* onto a new cell of the pattern */
    RT_STEP_RETRACED, /* onto any cell visited before, which leaves the score as it is */
    RT_STEP_MISSED,   /* onto a new cell off the pattern */
    RT_STEP_BLOCKED,  /* by the board's edge; no move is counted */
} RtStep;

/* What is shown over the run. */
typedef struct {
    RtMove heading; /* RT_MOVE_NONE at rest */
    gboolean has_ghost;
    RtCell ghost;
    const char *hint; /* the moves ahead, or NULL; good until the driver's next signal */
} RtMarkers;

RtDriver *rt_driver_new(RtClock clock);

/* Each of these drops the run there was. Routes are copied. */
void rt_driver_start(RtDriver *driver, const RtPattern *pattern, RtSpeed speed);
void rt_driver_replay(RtDriver *driver, const RtPattern *pattern, RtSpeed speed, const char *route);
void rt_driver_clear(RtDriver *driver);

/* Keeps the run as it stands, and takes no more steps. */
void rt_driver_end(RtDriver *driver);

/* These do nothing unless the run is steered. */
void rt_driver_steer(RtDriver *driver, RtMove move);
void rt_driver_stop(RtDriver *driver);

/* The ghost makes a move of `route` for each of the player's. NULL takes it away. */
void rt_driver_set_ghost(RtDriver *driver, const char *route);

/* Shows a way on from where the cursor was after `moves` moves, unless it has moved since. The hint
 * lasts for as long as it is followed. */
void rt_driver_offer_hint(RtDriver *driver, const char *route, gsize moves);

RtDriverState rt_driver_get_state(RtDriver *driver);
RtMarkers rt_driver_get_markers(RtDriver *driver);

/* Owned by the driver; NULL while it is empty. */
const RtRun *rt_driver_get_run(RtDriver *driver);

/* Whether this run has shown a hint. */
gboolean rt_driver_was_hinted(RtDriver *driver);
