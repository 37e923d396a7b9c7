/* The speed of play, which is the one that the player chose unless a challenge overrides it. */
#pragma once

#include "model/run/track.h"

typedef struct {
    RtSpeed speed;
    RtSpeed chosen;
    guint poor_runs; /* the number of poor runs in a row at this speed */
} RtSpeedChoice;

void rt_speed_choice_choose(RtSpeedChoice *speeds, RtSpeed speed);

/* Uses `speed` without changing the player's choice. RT_N_SPEEDS returns to the chosen speed. */
void rt_speed_choice_override(RtSpeedChoice *speeds, RtSpeed speed);

/* A run is poor if it scores under 180. */
void rt_speed_choice_note_run(RtSpeedChoice *speeds, const RtFigures *figures);

/* Returns the next slower speed after two poor runs in a row, if there is one; else RT_N_SPEEDS. */
RtSpeed rt_speed_choice_get_offer(const RtSpeedChoice *speeds);
