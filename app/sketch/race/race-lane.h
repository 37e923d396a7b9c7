/* A lane is one racer's half of the race screen: their name, their wins and their board. */
#pragma once

#include "input/gamepads.h"

#define RT_TYPE_RACE_LANE (rt_race_lane_get_type())
G_DECLARE_FINAL_TYPE(RtRaceLane, rt_race_lane, RT, RACE_LANE, GtkBox)

/* The race and the gamepads must outlive the lane. */
RtRaceLane *rt_race_lane_new(RtRace *race, RtSide side, RtGamepads *pads);
GtkWidget *rt_race_lane_get_canvas(RtRaceLane *lane);

/* Returns the name under which a person or a computer is shown. */
const char *rt_racer_title(const RtRacer *racer);
