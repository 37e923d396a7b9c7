/* A window's ways to another map: a new sheet, a file, or its own file anew. */
#pragma once

#include "editor/view/files/leave-question.h"
#include "shell/notices.h"

typedef struct RtOpenActions RtOpenActions;
typedef void (*RtPathFunc)(GtkWindow *window, const char *path);

/* Adds new and open; what the chooser gives goes to `chosen`. The window owns the result. */
RtOpenActions *rt_open_actions_add(GtkWindow *window, RtOpenFile *file, RtLeaveQuestion *leaving,
                                   RtNotices *notices, RtPathFunc chosen);

/* Opens the map in this window, after asking about unsaved work. */
void rt_open_actions_open(RtOpenActions *actions, const char *path);
