/* The Drive tool: the cursor is steered as in the game, and draws wherever it goes. */
#include "editor/model/tools/tool.h"

#include <glib/gi18n.h>

const RtTool rt_tool_drive = {
    .id = "drive",
    .title = N_("Drive"),
    .hint = N_("Arrow keys drive the cursor, {press} stops it, and {pen} lifts or lowers the pen."),
    .icon = "M11 3 L18 7 L11 11 F M4 17 L4 7 L12 7",
    .kind = RT_TOOL_DRIVEN,
    .draw = rt_tool_draw_line,
};
