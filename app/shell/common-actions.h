/* The window actions that both programs have. */
#pragma once

#include "shell/notices.h"

/* Adds the actions open-data-folder, fullscreen, help, shortcuts and about. The help and the
 * shortcuts are the windows in the resources PREFIX-help.ui and PREFIX-shortcuts.ui. */
void rt_common_actions_add(GtkApplicationWindow *window, const char *prefix,
                           const char *data_folder, RtNotices *notices);
