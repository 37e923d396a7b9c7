/* The speed of play: the one chosen, the one that a challenge sets for a while, and the slower one
 * that poor runs call for. */
#pragma once

#include "model/run/track.h"

typedef struct {
    RtSpeed speed;
    RtSpeed chosen;
    guint poor_runs; /* in a row, at this speed */
} RtPace;

void rt_pace_choose(RtPace *pace, RtSpeed speed);

/* Goes at `speed` without choosing it; RT_N_SPEEDS goes back to the one chosen. */
void rt_pace_borrow(RtPace *pace, RtSpeed speed);

/* A run is poor if it scores under 180. */
void rt_pace_note_run(RtPace *pace, const RtFigures *figures);

/* After two poor runs, the next slower speed; otherwise, or if there is none, RT_N_SPEEDS. */
RtSpeed rt_pace_get_offer(const RtPace *pace);
