/* The board in words, so that a map can be traced without seeing it. */
#pragma once

#include "model/run/run.h"

/* New text: the ways the pattern leads, the cursor's place and the score. `hint` may be NULL. */
char *rt_narrate_run(const RtRun *run, const char *hint, gboolean practice);
