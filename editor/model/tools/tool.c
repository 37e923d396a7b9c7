/* Draws the straight lines that most tools use. */
#include "editor/model/tools/tool.h"

#include "editor/model/cells/line.h"

void rt_tool_stroke(RtDocument *document, RtCell from, RtCell to, gboolean laid)
{
    g_autoptr(GArray) cells = rt_line_new(from, to);
    for (guint i = 0; i < cells->len; i++)
        rt_document_set(document, g_array_index(cells, RtCell, i), laid);
}

void rt_tool_draw_line(RtDocument *document, const RtGesture *gesture)
{
    rt_tool_stroke(document, gesture->from, gesture->to, TRUE);
}
