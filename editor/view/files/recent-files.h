/* The Open Recent menu, which lists the maps that were opened or saved lately. */
#pragma once

#include "editor/model/document/open-file.h"

#include <gio/gio.h>

/* Records what `file` loads and saves, and adds the action "recent", which fills `menu` with items
 * that activate "win.open-recent". The menu is borrowed from the menu bar. */
void rt_recent_files_add(RtOpenFile *file, GMenu *menu, GActionMap *actions);
