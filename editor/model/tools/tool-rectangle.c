/* The rectangle tool. */
#include "editor/model/tools/tool.h"

#include <glib/gi18n.h>

static void draw(RtDocument *document, const RtGesture *gesture)
{
    const RtCell corners[] = {gesture->from,
                              {gesture->to.x, gesture->from.y},
                              gesture->to,
                              {gesture->from.x, gesture->to.y}};
    for (int i = 0; i < 4; i++)
        rt_tool_stroke(document, corners[i], corners[(i + 1) % 4], TRUE);
}

const RtTool rt_tool_rectangle = {
    .id = "rectangle",
    .title = N_("Rectangle"),
    .hint = N_("Drag from corner to corner, or press {press} at each. Shift makes a square."),
    .icon = "M3 4.5 L17 4.5 L17 15.5 L3 15.5 L3 4.5",
    .kind = RT_TOOL_SHAPE,
    .makes_squares = TRUE,
    .draw = draw,
};
