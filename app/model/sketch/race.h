/* A race between two players, or a player and the computer, on the sketch game's map and at its
 * speed. When that game starts a new run, for example from the gallery, the race switches to that
 * map.
 *
 * Signals: "changed" for every change except the steps of the two runs, and "ticked" every tenth of
 * a second, until nobody has moved for RT_LONGEST_STOP_MS. */
#pragma once

#include "model/sketch/sketch-game.h"

#define RT_TYPE_RACE (rt_race_get_type())
G_DECLARE_FINAL_TYPE(RtRace, rt_race, RT, RACE, GObject)

typedef enum {
    RT_RACE_OFF,
    RT_RACE_OPENING, /* only while the sketch game loads the map; never signalled */
    RT_RACE_READY,
    RT_RACE_COUNTING,
    RT_RACE_RUNNING,
    RT_RACE_DECIDED, /* the loser may still finish, and their run is recorded */
} RtRaceState;

/* A racer's side of the window and of the keyboard. */
typedef enum {
    RT_SIDE_LEFT,
    RT_SIDE_RIGHT,
    RT_N_SIDES
} RtSide;

typedef struct {
    char name[RT_NAME_SIZE]; /* of a person */
    RtLevel computer;        /* RT_N_LEVELS for a person; only the left racer can be a computer */
    guint wins;
    RtDriver *driver;
    gboolean finished;
    RtResult *result; /* NULL until a person has finished; the race owns it and the driver */
} RtRacer;

/* `seed` decides the computer's mistakes. */
RtRace *rt_race_new(RtSketchGame *game, RtClock clock, RtClock calendar, guint32 seed);
RtSketchGame *rt_race_get_game(RtRace *race);

/* Puts the current player on the right. On the left goes the rival who was chosen last, or else the
 * computer. If no map can be loaded, the race stays off and the sketch game reports why. */
void rt_race_open(RtRace *race);
void rt_race_close(RtRace *race);

/* Sets a side's racer and resets the wins. Choosing the other side's racer swaps the two. */
void rt_race_choose(RtRace *race, RtSide side, const char *name);
void rt_race_choose_computer(RtRace *race, RtLevel level);

/* Both start the countdown, the second on the next map. They do nothing except between races. */
void rt_race_start(RtRace *race);
void rt_race_next_map(RtRace *race);

/* Cancels an undecided race, and otherwise closes the race. Unfinished runs are not recorded. */
void rt_race_end(RtRace *race);

/* During the countdown, the last direction given is the one in which the racer sets off.
 * `goal` is as for rt_driver_steer_to(). */
void rt_race_steer(RtRace *race, RtSide side, RtMove move, const RtCell *goal);
void rt_race_stop(RtRace *race, RtSide side);

/* Returns the side that a side's keys and gamepad steer. Against the computer both steer the
 * person. */
RtSide rt_race_get_steered_side(RtRace *race, RtSide side);

RtRaceState rt_race_get_state(RtRace *race);

/* A race is undecided while it counts down or runs. It is called off if it is reset meanwhile. */
gboolean rt_race_is_undecided(RtRace *race);
gboolean rt_race_was_called_off(RtRace *race);

/* Whether the race is undecided, or a person is still tracing after the decision. */
gboolean rt_race_is_being_run(RtRace *race);

/* Racers can be chosen, and a race can be started, only while this is TRUE. */
gboolean rt_race_is_between_races(RtRace *race);
const RtRacer *rt_race_get_racer(RtRace *race, RtSide side);

/* The seconds left of the countdown. */
int rt_race_get_count(RtRace *race);

/* A racer's time is the microseconds from the start until now or their finish, plus a penalty of a
 * second for each cell visited off the pattern. The lower time wins; equal tenths are a tie. */
gint64 rt_race_get_time(RtRace *race, RtSide side);
gint64 rt_race_get_penalty(RtRace *race, RtSide side);

/* Returns RT_N_SIDES until the race is decided, and after a tie. */
RtSide rt_race_get_winner(RtRace *race);
