/* The speed of play: the one chosen, the one that a challenge sets for a while, and the slower one
 * that poor runs call for. */
#pragma once

#include "model/run/track.h"

typedef struct {
    RtSpeed speed;
    RtSpeed chosen;
    guint poor_runs; /* in a row, at this speed */
} RtSpeedChoice;

void rt_speed_choice_choose(RtSpeedChoice *speeds, RtSpeed speed);

/* Goes at `speed` without choosing it; RT_N_SPEEDS goes back to the one chosen. */
void rt_speed_choice_borrow(RtSpeedChoice *speeds, RtSpeed speed);

/* A run is poor if it scores under 180. */
void rt_speed_choice_note_run(RtSpeedChoice *speeds, const RtFigures *figures);

/* After two poor runs, the next slower speed; otherwise, or if there is none, RT_N_SPEEDS. */
RtSpeed rt_speed_choice_get_offer(const RtSpeedChoice *speeds);
