/* The eraser. */
#include "editor/model/tools/tool.h"

#include <glib/gi18n.h>

static void draw(RtDocument *document, const RtGesture *gesture)
{
    rt_tool_stroke(document, gesture->from, gesture->to, FALSE);
}

const RtTool rt_tool_eraser = {
    .id = "eraser",
    .title = N_("Eraser"),
    .hint = N_("Drag to erase, or press {press}, the arrow keys and {press} again."),
    .icon = "M17 17 L7 17 L2.5 12.5 L12 3 L17.5 8.5 L9 17 M7 8 L12.5 13.5",
    .kind = RT_TOOL_FREEHAND,
    .draw = draw,
};
