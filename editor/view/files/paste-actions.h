/* Pastes the clipboard onto the sheet: a map's code, a picture drawn in text, or an image. */
#pragma once

#include "editor/model/tools/steering.h"
#include "editor/view/files/image-actions.h"
#include "editor/view/sheet/sheet.h"

typedef struct RtPasteActions RtPasteActions;

/* Adds the action "paste" to `window`, which owns the result. */
RtPasteActions *rt_paste_actions_add(GtkWindow *window, RtEditing *editing, RtSteering *steering,
                                     RtSheet *sheet, RtImageActions *images, RtNotices *notices);

/* Pastes the map whose code is in the text, or else the picture that the text draws. */
void rt_paste_actions_paste_text(RtPasteActions *actions, const char *text);
