/* The window actions that both programs have. */
#pragma once

#include "input/bindings.h"
#include "shell/notices.h"

/* Adds the actions open-data-folder, fullscreen, return, help, shortcuts and about. The resources
 * PREFIX-help.ui and PREFIX-shortcuts.ui hold those two windows, and the second lists the keys of
 * `scopes`. `prefix` and `notices` must last as long as the window. */
void rt_common_actions_add(GtkApplicationWindow *window, const char *prefix, RtScope scopes,
                           const char *data_folder, RtNotices *notices);
