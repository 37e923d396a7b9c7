/* A race for two, on the sketch game's map and at its speed. Whatever gives that game a new run,
 * such as the gallery, gives the race its map.
 *
 * Signals: "changed", whenever anything but the two runs has, and "ticked" for each tenth of a
 * second, until nobody has moved for as long as a stop can cost. */
#pragma once

#include "model/sketch/sketch-game.h"

#define RT_TYPE_RACE (rt_race_get_type())
G_DECLARE_FINAL_TYPE(RtRace, rt_race, RT, RACE, GObject)

typedef enum {
    RT_RACE_OFF,
    RT_RACE_OPENING, /* only while the sketch game fetches the map; never signalled */
    RT_RACE_READY,
    RT_RACE_COUNTING,
    RT_RACE_RUNNING,
    RT_RACE_DECIDED, /* the loser may go on, for the run is still their own */
} RtRaceState;

/* Of the window and of the keyboard. */
typedef enum {
    RT_SIDE_LEFT,
    RT_SIDE_RIGHT,
    RT_N_SIDES
} RtSide;

typedef struct {
    char name[RT_NAME_SIZE];
    guint wins;
    RtDriver *driver;
    RtResult *result; /* once they have finished */
} RtRacer;

RtRace *rt_race_new(RtSketchGame *game, RtClock clock, RtClock calendar);
RtSketchGame *rt_race_get_game(RtRace *race);

/* Puts the seated player on the right and their last rival on the left. Refused without two
 * players. Without a map it stays off, and the sketch game says why. */
gboolean rt_race_open(RtRace *race, GError **error);
void rt_race_close(RtRace *race);

/* The tally lasts until another racer comes. Choosing the other side's swaps the two. */
void rt_race_choose(RtRace *race, RtSide side, const char *name);

/* These count down to a race, unless one is undecided. */
void rt_race_start(RtRace *race);
void rt_race_next_map(RtRace *race);

/* Calls off a race that is undecided, and otherwise closes. Unfinished runs are not entered. */
void rt_race_end(RtRace *race);

/* During the countdown, the last direction given is the one in which the racer sets off.
 * `goal` is as for rt_driver_steer_to(). */
void rt_race_steer(RtRace *race, RtSide side, RtMove move, const RtCell *goal);
void rt_race_stop(RtRace *race, RtSide side);

RtRaceState rt_race_get_state(RtRace *race);

/* Whether it is counting down or running. */
gboolean rt_race_is_undecided(RtRace *race);
gboolean rt_race_was_called_off(RtRace *race);

/* Only then can racers be chosen, or a race be started. */
gboolean rt_race_is_between_races(RtRace *race);
const RtRacer *rt_race_get_racer(RtRace *race, RtSide side);

/* The seconds left of the countdown. */
int rt_race_get_count(RtRace *race);

/* Microseconds from the start to now or to their finish, plus a second for each cell that they have
 * visited off the pattern. The lower wins; equal tenths are a dead heat. */
gint64 rt_race_get_time(RtRace *race, RtSide side);
gint64 rt_race_get_penalty(RtRace *race, RtSide side);

/* RT_N_SIDES until the race is decided, and after a dead heat. */
RtSide rt_race_get_winner(RtRace *race);
