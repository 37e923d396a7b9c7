/* The commands that need no display. Each prints its result, and only --add writes a file. */
#pragma once

#include "shell/cli.h"

RtExit rt_batch_commands_list(const char *what, const RtArguments *arguments);
RtExit rt_batch_commands_code(const RtArguments *arguments);
RtExit rt_batch_commands_add(const RtArguments *arguments, gboolean update);

/* Both read standard input for "-". --settle still prints the rolls before an invalid line. */
RtExit rt_batch_commands_settle(const char *path);
RtExit rt_batch_commands_replay(const char *moves, const RtArguments *arguments);
RtExit rt_batch_commands_review(const char *moves, const RtArguments *arguments);
