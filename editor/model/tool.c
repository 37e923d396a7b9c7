/* The line that most tools draw with. */
#include "editor/model/tool.h"

void rt_tool_stroke(RtDocument *document, RtCell from, RtCell to, gboolean laid)
{
    const int across = ABS(to.x - from.x);
    const int down = ABS(to.y - from.y);
    RtCell cell = from;
    rt_document_set(document, cell, laid);
    for (int x = 0, y = 0; x < across || y < down;) {
        /* Step over whichever cell border the true line meets first. */
        const gboolean sideways =
            y == down || (x < across && (1 + 2 * x) * down < (1 + 2 * y) * across);
        x += sideways;
        y += !sideways;
        cell = (RtCell){from.x + (to.x < from.x ? -x : x), from.y + (to.y < from.y ? -y : y)};
        rt_document_set(document, cell, laid);
    }
}

void rt_tool_draw_line(RtDocument *document, const RtGesture *gesture)
{
    rt_tool_stroke(document, gesture->from, gesture->to, TRUE);
}
