/* The line tool. */
#include "editor/model/tools/tool.h"

#include <glib/gi18n.h>

const RtTool rt_tool_line = {
    .id = "line",
    .title = N_("Line"),
    .hint = N_("Drag from end to end, or press {press} at each end. Shift keeps it straight."),
    .icon = "M3 17 L17 3",
    .kind = RT_TOOL_SHAPE,
    .draw = rt_tool_draw_line,
};
