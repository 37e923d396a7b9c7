/* A window's ways from an image to cells, and from its map to an image. */
#pragma once

#include "editor/model/document/open-file.h"
#include "editor/model/tools/editing.h"
#include "editor/view/files/toast.h"
#include "shell/notices.h"

typedef struct RtImageActions RtImageActions;

/* Adds import, export-png and export-svg. The window owns the result. */
RtImageActions *rt_image_actions_add(GtkWindow *window, RtOpenFile *file, RtEditing *editing,
                                     RtNotices *notices, RtToast *toast);

/* Opens the import dialog on the image, once that has been read. */
void rt_image_actions_import(RtImageActions *actions, const char *path);
void rt_image_actions_import_pasted(RtImageActions *actions, GBytes *contents);
