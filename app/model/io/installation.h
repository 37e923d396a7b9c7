/* Finds what was installed with the running program, whatever the prefix. */
#pragma once

#include <glib.h>

#define RT_GAME_ID "org.rolltrace.RollTrace"
#define RT_EDITOR_ID "org.rolltrace.Editor"

/* Returns a new absolute path for `name`, which is relative to the running program's folder. */
char *rt_installation_path(const char *name);
