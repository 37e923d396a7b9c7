/* Finding a tool, and the line that most of them draw with. */
#include "editor/model/tool.h"

const RtTool *const rt_tools[] = {
#define RT_TOOL(name) &rt_tool_##name,
#include "editor/model/tool-list.h"
#undef RT_TOOL
    NULL,
};

const RtTool *rt_tool_find(const char *id)
{
    const RtTool *const *tool = rt_tools;
    while (*tool && !g_str_equal((*tool)->id, id))
        tool++;
    return *tool;
}

const RtTool *rt_tool_for_key(char key)
{
    const RtTool *const *tool = rt_tools;
    while (*tool && (*tool)->key != key)
        tool++;
    return *tool;
}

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
