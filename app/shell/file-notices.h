/* Tells of files' troubles. */
#pragma once

#include "model/store/synced-file.h"
#include "shell/notices.h"

/* Keeps a notice up for as long as the file cannot be read or saved. */
void rt_file_notices_follow(RtNotices *notices, RtSyncedFile *file);

/* Tells once of any file that could not be read. */
void rt_file_notices_unreadable(RtNotices *notices, const char *topic, const GError *error,
                                const RtOffer *offers, gpointer data);
