/* Describes the board for a screen reader, so that a map can be traced without seeing it. */
#pragma once

#include "model/run/run.h"

/* Says where the pattern leads, the position and the score. `hint` may be NULL. Free the text. */
char *rt_narrate_run(const RtRun *run, const char *hint, gboolean practice);
