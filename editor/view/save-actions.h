/* A window's ways to save its map, and the questions that they raise. */
#pragma once

#include "editor/model/open-file.h"
#include "editor/model/steering.h"
#include "editor/view/toast.h"
#include "shell/notices.h"

typedef struct RtSaveActions RtSaveActions;

/* Adds save, save-as, save-to-my-maps, use-as-trace and copy-code. The window owns the result. */
RtSaveActions *rt_save_actions_add(GtkWindow *window, RtOpenFile *file, RtSteering *steering,
                                   RtNotices *notices, RtToast *toast);

/* Asks about unsaved work, and calls `then`, with `data` alone, once the sheet may go. If the user
 * stays, or the save fails, it is never called. */
void rt_save_actions_leave(RtSaveActions *actions, GCallback then, gpointer data);
