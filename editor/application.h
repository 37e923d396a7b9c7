/* Opens an editor window, in the editor that is running if there is one. */
#pragma once

#include "model/run/alarm.h"
#include "shell/cli.h"

/* Returns the exit status. With `fresh`, it opens an empty sheet that saves to trace.txt. */
int rt_editor_application_run(const RtArguments *arguments, gboolean fresh, RtClock clock);
