/* rolltrace's command line. */
#pragma once

#include "model/run/alarm.h"

/* Runs the whole program, with the cursor stepping by `clock`. Returns the exit status. */
int rt_game_main(char **argv, RtClock clock);
