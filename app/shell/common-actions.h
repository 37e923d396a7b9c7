/* The window actions that both programs have. */
#pragma once

#include "input/bindings.h"
#include "shell/notices.h"

/* Adds the actions open-data-folder, fullscreen, return, help, shortcuts and about. The help and
 * the shortcuts are the windows in the resources PREFIX-help.ui and PREFIX-shortcuts.ui, which
 * shows the keys of `scopes`. */
void rt_common_actions_add(GtkApplicationWindow *window, const char *prefix, RtScope scopes,
                           const char *data_folder, RtNotices *notices);
