/* players.txt. */
#pragma once

#include "model/craps/roster.h"

/* Its values are RtRoster. */
extern const RtFormat rt_roster_format;
