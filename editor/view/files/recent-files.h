/* The maps that were opened or saved lately, and their menu.
 *
 * Signal: "chosen" (const char *path). */
#pragma once

#include "editor/model/document/open-file.h"

#include <gio/gio.h>

#define RT_TYPE_RECENT_FILES (rt_recent_files_get_type())
G_DECLARE_FINAL_TYPE(RtRecentFiles, rt_recent_files, RT, RECENT_FILES, GObject)

/* Notes what `file` loads and saves, fills `menu`, and adds the actions recent and open-recent. */
RtRecentFiles *rt_recent_files_new(RtOpenFile *file, GMenu *menu, GActionMap *actions);
