/* The fill tool. */
#include "editor/model/tools/tool.h"

#include <glib/gi18n.h>

static void draw(RtDocument *document, const RtGesture *gesture)
{
    g_autofree RtGrid *scratch =
        rt_grid_crop(rt_document_get_grid(document), rt_document_get_sheet(document));
    if (rt_grid_get(scratch, gesture->to))
        return;
    g_autoptr(GArray) area = rt_grid_flood(scratch, gesture->to, 1);
    for (guint i = 0; i < area->len; i++)
        rt_document_set(document, g_array_index(area, RtCell, i), TRUE);
}

const RtTool rt_tool_fill = {
    .id = "fill",
    .title = N_("Fill"),
    .hint = N_("Click an empty area, or press {press} in it, to fill it."),
    .icon = "M2.5 10.5 L14.5 10.5 L8.5 16.5 O17 15.5 1.9 F M8.5 4 L15 10.5 L8.5 17 L2 10.5 L8.5 4 "
            "L6.5 2",
    .kind = RT_TOOL_STAMP,
    .draw = draw,
};
