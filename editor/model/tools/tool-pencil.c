/* The pencil. */
#include "editor/model/tools/tool.h"

#include <glib/gi18n.h>

const RtTool rt_tool_pencil = {
    .id = "pencil",
    .title = N_("Pencil"),
    .hint = N_("Drag to draw, or press {press}, the arrow keys and {press} again. The right button "
               "erases."),
    .icon = "M3 17 L4 13 L14 3 L17 6 L7 16 L3 17 M12 5 L15 8",
    .kind = RT_TOOL_FREEHAND,
    .draw = rt_tool_draw_line,
};
