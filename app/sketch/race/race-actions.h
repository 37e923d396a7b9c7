/* The "race" actions. */
#pragma once

#include "model/sketch/race.h"
#include "shell/notices.h"

/* The race and the notices must outlive the group. */
GSimpleActionGroup *rt_race_actions_new(RtRace *race, RtNotices *notices);
