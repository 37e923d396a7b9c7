/* The format of players.txt. */
#pragma once

#include "model/craps/roster.h"

/* The values that this format reads and writes are RtRoster. */
extern const RtFormat rt_roster_format;
