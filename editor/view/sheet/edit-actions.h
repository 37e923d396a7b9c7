/* The actions that work on the sheet: those of the Edit, Tools and View menus, and the "sheet"
 * group behind the arrows and Space. */
#pragma once

#include "editor/model/tools/steering.h"
#include "editor/view/sheet/sheet.h"
#include "editor/view/sheet/tool-options.h"

typedef struct RtEditActions RtEditActions;

/* The window owns the result. */
RtEditActions *rt_edit_actions_add(GtkWindow *window, RtEditing *editing, RtSteering *steering,
                                   RtSheet *sheet, RtToolOptions *options);

/* Enables what can be done now, which is only "watch" unless the window is `at_work`. */
void rt_edit_actions_update(RtEditActions *actions, gboolean at_work, const RtCheck *check);
