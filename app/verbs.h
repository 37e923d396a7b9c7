/* What rolltrace does without a display. Each prints its result, and only --add writes a file. */
#pragma once

#include "shell/cli.h"

RtExit rt_verbs_list(const char *what, const RtArguments *arguments);
RtExit rt_verbs_code(const RtArguments *arguments);
RtExit rt_verbs_add(const RtArguments *arguments);

/* For these two, "-" is standard input. The rolls before a refused line are still printed. */
RtExit rt_verbs_settle(const char *path);
RtExit rt_verbs_replay(const char *moves, const RtArguments *arguments);
