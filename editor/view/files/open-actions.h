/* The actions that replace a window's map: start a new sheet, open a file, or reload the file. */
#pragma once

#include "editor/view/files/leave-question.h"
#include "shell/notices.h"

typedef struct RtOpenActions RtOpenActions;
typedef void (*RtPathFunc)(GtkWindow *window, const char *path);

/* Adds "new", "open" and "open-recent" to `window`, which owns the result. `chosen` gets the file
 * to open. */
RtOpenActions *rt_open_actions_add(GtkWindow *window, RtOpenFile *file, RtLeaveQuestion *leaving,
                                   RtNotices *notices, RtPathFunc chosen);

/* Opens the map in this window, after asking about unsaved work. */
void rt_open_actions_open(RtOpenActions *actions, const char *path);
