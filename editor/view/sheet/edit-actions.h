/* The actions that work on the sheet: those of the Edit, Tools and View menus, and the "sheet"
 * action group, which the arrow keys and Space activate. */
#pragma once

#include "editor/model/tools/steering.h"
#include "editor/view/sheet/sheet.h"
#include "editor/view/sheet/tool-options.h"

typedef struct RtEditActions RtEditActions;

/* Adds the actions to `window`, which owns the result. */
RtEditActions *rt_edit_actions_add(GtkWindow *window, RtEditing *editing, RtSteering *steering,
                                   RtSheet *sheet, RtToolOptions *options);

/* Enables the actions that are possible now. `editable` is FALSE during Test Play. */
void rt_edit_actions_update(RtEditActions *actions, gboolean editable, const RtCheck *check);
