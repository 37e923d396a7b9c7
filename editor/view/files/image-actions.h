/* The actions that import an image as cells, and export the map as an image. */
#pragma once

#include "editor/model/document/open-file.h"
#include "editor/model/image/import.h"
#include "editor/model/tools/editing.h"
#include "editor/view/files/leave-question.h"
#include "editor/view/files/toast.h"
#include "shell/notices.h"

typedef struct RtImageActions RtImageActions;

/* Adds "import", "export-png" and "export-svg" to `window`, which owns the result. */
RtImageActions *rt_image_actions_add(GtkWindow *window, RtOpenFile *file, RtEditing *editing,
                                     RtNotices *notices, RtToast *toast, RtLeaveQuestion *leaving);

/* Takes ownership of a new import, and opens the import dialog once its image has been read. */
void rt_image_actions_import(RtImageActions *actions, RtImport *import);
