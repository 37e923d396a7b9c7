/* Drives one run, by steering or along a stored route, with its clock, ghost and hint. Drivers
 * share nothing, so any number can go side by side.
 *
 * Signals:
 *   "entered"           the state or the run has changed, or moves were undone
 *   "stepped" (RtStep)  a step was taken, or tried
 *   "marked"            the markers have changed without a step
 *   "ticked"            the run's time or the ghost has advanced between steps
 *   "finished"          the run ended by itself: the pattern is traced or the replay is over */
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

/* The markers are what is drawn on top of the run. */
typedef struct {
    RtMove heading; /* RT_MOVE_NONE at rest */
    RtMove turn;    /* the next turn that waits for a step, or RT_MOVE_NONE */
    gboolean has_ghost;
    RtCell ghost;
    const char *hint;      /* the hint's remaining moves, or NULL; valid until the next signal */
    const char *other_way; /* the moves to compare with the hint, or NULL */
    gboolean moving;       /* the cursor keeps going without input; never at Step speed */
} RtMarkers;

RtDriver *rt_driver_new(RtClock clock);

/* Each of these discards the current run. The driver keeps no pointer to `track`. */
void rt_driver_start(RtDriver *driver, const RtPattern *pattern, RtSpeed speed);
void rt_driver_replay(RtDriver *driver, const RtPattern *pattern, RtSpeed speed,
                      const RtTrack *track);
void rt_driver_clear(RtDriver *driver);

/* Replays `route`, paused after `fork` moves. Whenever the replay is there, the rest of the route
 * is the hint, and `other_way` shows beside it. */
void rt_driver_compare(RtDriver *driver, const RtPattern *pattern, RtSpeed speed, const char *route,
                       gsize fork, const char *other_way);

/* Shows a run that has ended, as it was after its last move. */
void rt_driver_show_ended(RtDriver *driver, const RtPattern *pattern, const char *route,
                          gint64 time);

/* Shows a move on the cursor as a waiting turn, until it is steered. RT_MOVE_NONE removes it. */
void rt_driver_show_first_move(RtDriver *driver, RtMove move);

/* Ends the run. It can still be read, but takes no more steps. */
void rt_driver_end(RtDriver *driver);

/* These do nothing unless the state is RT_DRIVER_STEERED. */
void rt_driver_steer(RtDriver *driver, RtMove move);
void rt_driver_hold(RtDriver *driver, RtMove move, gboolean held); /* as rt_stepper_hold() */
void rt_driver_stop(RtDriver *driver);

/* Steers, and stops on reaching `goal`, which may be NULL. Steering again cancels the goal. */
void rt_driver_steer_to(RtDriver *driver, RtMove move, const RtCell *goal);

/* The game always has the grace of grace.h. The benchmark turns it off to measure its worth. */
void rt_driver_set_grace(RtDriver *driver, gboolean has_grace);

/* Undoes the last move, which turns the run into a practice run. */
void rt_driver_take_back(RtDriver *driver);

/* Shows `track` as a ghost, which moves in step with this run's time. NULL removes the ghost. */
void rt_driver_set_ghost(RtDriver *driver, const RtTrack *track);

/* Shows `route` as a hint, if the run still has exactly `moves` moves. The hint stays for as long
 * as the player follows it. */
void rt_driver_offer_hint(RtDriver *driver, const char *route, gsize moves);

RtDriverState rt_driver_get_state(RtDriver *driver);
RtMarkers rt_driver_get_markers(RtDriver *driver);

/* The driver owns the run. Returns NULL in the state RT_DRIVER_EMPTY. */
const RtRun *rt_driver_get_run(RtDriver *driver);

/* Whether this run has shown a hint or had a move taken back, and so does not count. */
gboolean rt_driver_is_practice(RtDriver *driver);

/* Returns microseconds since the first move, by when the steps were due. Time spent stopped counts,
 * up to RT_LONGEST_STOP_MS a stop. Returns RT_NO_TIME in the replay of an untimed run. */
gint64 rt_driver_get_time(RtDriver *driver);

/* Returns the time on the driver's clock at which the last move was due. */
gint64 rt_driver_get_last_move_time(RtDriver *driver);

/* Returns microseconds ahead of the ghost, or behind it if negative. There must be a ghost. */
gint64 rt_driver_get_lead(RtDriver *driver);

/* Returns the track of a steered run. The caller clears it with rt_track_clear(). */
RtTrack rt_driver_copy_track(RtDriver *driver);

/* The driver owns the playback. Returns NULL unless the run is a replay, running or ended. */
RtPlayback *rt_driver_get_playback(RtDriver *driver);
