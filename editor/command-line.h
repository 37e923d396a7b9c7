/* rolltrace-editor's command line. */
#pragma once

#include "model/run/alarm.h"

/* Runs the whole program, with the Drive tool stepping by `clock`. Returns the exit status. */
int rt_editor_main(char **argv, RtClock clock);
