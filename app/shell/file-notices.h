/* Shows notices about files that cannot be read or saved. */
#pragma once

#include "model/store/synced-file.h"
#include "shell/notices.h"

/* Shows a notice for as long as the file cannot be read or saved. */
void rt_file_notices_follow(RtNotices *notices, RtSyncedFile *file);

/* Shows a single notice that a file could not be read. The file need not be an RtSyncedFile. */
void rt_file_notices_unreadable(RtNotices *notices, const char *topic, const GError *error,
                                const RtNoticeButton *buttons, gpointer data);
