/* The "race" action group, which opens, starts, steers and ends a two-player race. */
#pragma once

#include "model/sketch/race.h"
#include "shell/notices.h"

/* The caller owns the returned group. The race and the notices must outlive it. */
GSimpleActionGroup *rt_race_actions_new(RtRace *race, RtNotices *notices);
