/* The "race" action group, which opens, starts, steers and ends a race. */
#pragma once

#include "model/sketch/race.h"

#include <gio/gio.h>

/* The caller owns the returned group. The race must outlive it. */
GSimpleActionGroup *rt_race_actions_new(RtRace *race);
