/* The Set Start tool. */
#include "editor/model/tools/tool.h"

#include <glib/gi18n.h>

/* Uses the nearest drawn cell, since a start off the drawing would be a disconnected piece. */
static void draw(RtDocument *document, const RtGesture *gesture)
{
    rt_document_set_start(document, rt_document_find_nearest(document, gesture->to));
}

const RtTool rt_tool_start = {
    .id = "start",
    .title = N_("Set Start"),
    .hint = N_("Click the cell where tracing should begin, or press {press} on it."),
    .icon = "M5 3 L17 7 L5 11 F M5 3 L5 18",
    .kind = RT_TOOL_STAMP,
    .draw = draw,
};
