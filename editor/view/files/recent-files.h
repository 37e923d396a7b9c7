/* The Open Recent menu, which lists the maps that were opened or saved lately.
 *
 * Signal: "chosen" (const char *path). */
#pragma once

#include "editor/model/document/open-file.h"

#include <gio/gio.h>

#define RT_TYPE_RECENT_FILES (rt_recent_files_get_type())
G_DECLARE_FINAL_TYPE(RtRecentFiles, rt_recent_files, RT, RECENT_FILES, GObject)

/* Records what `file` loads and saves, fills `menu`, and adds the actions "recent" and
 * "open-recent". The caller owns the result. */
RtRecentFiles *rt_recent_files_new(RtOpenFile *file, GMenu *menu, GActionMap *actions);
