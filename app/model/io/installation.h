/* Finds what was installed with the running program, whatever the prefix. */
#pragma once

#include <glib.h>

#define RT_GAME_ID "org.rolltrace.RollTrace"
#define RT_EDITOR_ID "org.rolltrace.Editor"

/* A new path, relative to the folder of the running program. */
char *rt_installation_path(const char *name);
