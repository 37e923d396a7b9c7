/* rolltrace-editor's command line. */
#pragma once

#include "model/run/alarm.h"

/* Runs the whole program and returns the exit status. `clock` times the Drive tool's steps. */
int rt_editor_main(char **argv, RtClock clock);
