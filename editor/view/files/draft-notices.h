/* Offers to recover drafts, which are copies of unsaved work left by an editor that crashed. */
#pragma once

#include "editor/view/files/leave-question.h"
#include "shell/notices.h"

/* Also warns when this window's draft cannot be written. It works until `notices` is freed. */
void rt_draft_notices_add(RtNotices *notices, RtQueue *queue, RtOpenFile *file,
                          RtLeaveQuestion *leaving);
