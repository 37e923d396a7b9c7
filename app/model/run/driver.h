/* Drives one run, by steering or along a stored route, with its clock, ghost and hint. Drivers
 * share nothing, so any number can go side by side.
 *
 * Signals:
 *   "entered"           the state or the run is new, or moves have been taken back
 *   "stepped" (RtStep)  a step was taken, or tried
 *   "marked"            the markers have changed without a step
 *   "ticked"            time has moved the clock or the ghost, between steps
 *   "finished"          it has ended by itself: the pattern is traced or the route used up */
#pragma once

#include "model/run/playback.h"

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
    gboolean moving;  /* by itself, which at Step speed it never is */
} RtMarkers;

RtDriver *rt_driver_new(RtClock clock);

/* Each of these drops the run there was. Tracks are copied. */
void rt_driver_start(RtDriver *driver, const RtPattern *pattern, RtSpeed speed);
void rt_driver_replay(RtDriver *driver, const RtPattern *pattern, RtSpeed speed,
                      const RtTrack *track);
void rt_driver_clear(RtDriver *driver);

/* Keeps the run as it stands, and takes no more steps. */
void rt_driver_end(RtDriver *driver);

/* These do nothing unless the run is steered. */
void rt_driver_steer(RtDriver *driver, RtMove move);
void rt_driver_hold(RtDriver *driver, RtMove move, gboolean held); /* as rt_stepper_hold() */
void rt_driver_stop(RtDriver *driver);

/* Steers, and stops on `goal` unless that is NULL or it is steered again first. */
void rt_driver_steer_to(RtDriver *driver, RtMove move, const RtCell *goal);

/* Takes the last move back, which makes the run practice. */
void rt_driver_take_back(RtDriver *driver);

/* The ghost goes as its run did, by this run's time. NULL takes it away. */
void rt_driver_set_ghost(RtDriver *driver, const RtTrack *track);

/* Shows a way on from where the cursor was after `moves` moves, unless it has moved since. The hint
 * lasts for as long as it is followed. */
void rt_driver_offer_hint(RtDriver *driver, const char *route, gsize moves);

RtDriverState rt_driver_get_state(RtDriver *driver);
RtMarkers rt_driver_get_markers(RtDriver *driver);

/* Owned by the driver; NULL while it is empty. */
const RtRun *rt_driver_get_run(RtDriver *driver);

/* Whether this run has shown a hint or had a move taken back, and so does not count. */
gboolean rt_driver_is_practice(RtDriver *driver);

/* Microseconds since the first move, counted on the steps' deadlines. A stop counts as it goes on,
 * up to RT_LONGEST_STOP_MS; then the run rests. RT_NO_TIME in the replay of an untimed run. */
gint64 rt_driver_get_time(RtDriver *driver);

/* The clock's reading at the deadline of the last move. */
gint64 rt_driver_get_last_beat(RtDriver *driver);

/* Microseconds ahead of the ghost, or behind it if negative. There must be a ghost. */
gint64 rt_driver_get_lead(RtDriver *driver);

/* A new track of the run that was steered. */
RtTrack rt_driver_copy_track(RtDriver *driver);

/* Owned by the driver; NULL unless the run is a replay, going or ended. */
RtPlayback *rt_driver_get_playback(RtDriver *driver);
