/* Tells of a synced file's troubles. */
#pragma once

#include "model/store/synced-file.h"
#include "shell/notices.h"

/* Keeps a notice up for as long as the file cannot be read or saved. */
void rt_file_notices_follow(RtNotices *notices, RtSyncedFile *file);
