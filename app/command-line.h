/* Parses rolltrace's command line, then runs a batch command or opens the window. */
#pragma once

#include "model/run/alarm.h"

/* Runs the whole program and returns the exit status. `clock` times the cursor's steps. */
int rt_game_main(char **argv, RtClock clock);
