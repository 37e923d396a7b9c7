/* The selection tool. It draws nothing itself; see selection.h. */
#include "editor/model/tools/tool.h"

#include <glib/gi18n.h>

const RtTool rt_tool_select = {
    .id = "select",
    .title = N_("Select"),
    .hint =
        N_("Drag, or press {press} at two corners, to select. Then drag the selection or use the "
           "arrow keys."),
    .icon = "M3 6 L3 3 L6 3 M14 3 L17 3 L17 6 M17 14 L17 17 L14 17 M6 17 L3 17 L3 14 M9.5 3 L10.5 "
            "3 M9.5 17 L10.5 17 M3 9.5 L3 10.5 M17 9.5 L17 10.5",
    .kind = RT_TOOL_SELECT,
    .makes_squares = TRUE,
    .draw = NULL,
};
