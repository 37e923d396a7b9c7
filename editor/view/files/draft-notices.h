/* Offers the unsaved work that a dead editor left behind, and tells when none can be kept. */
#pragma once

#include "editor/view/files/leave-question.h"
#include "shell/notices.h"

/* It lasts as long as `notices`. */
void rt_draft_notices_add(RtNotices *notices, RtQueue *queue, RtOpenFile *file,
                          RtLeaveQuestion *leaving);
