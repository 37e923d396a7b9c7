/* The actions that save a window's map, and the questions that they ask first. */
#pragma once

#include "editor/view/files/leave-question.h"
#include "editor/view/files/toast.h"
#include "model/store/synced-file.h"
#include "shell/notices.h"

/* Adds "save", "save-as", "save-to-my-maps", "use-as-trace" and "copy-code" to `window`. */
void rt_save_actions_add(GtkWindow *window, RtOpenFile *file, RtSteering *steering,
                         RtNotices *notices, RtToast *toast, RtLeaveQuestion *leaving,
                         RtSyncedFile *preferences);
