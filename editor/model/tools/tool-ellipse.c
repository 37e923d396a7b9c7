/* The ellipse tool. */
#include "editor/model/tools/tool.h"

#include <glib/gi18n.h>

/* Returns how many cells at each end of the row lie outside the ellipse. */
static int indent(RtRect box, int row)
{
    const gint64 width = box.width;
    const gint64 height = box.height;
    const gint64 down = 2 * row + 1 - height; /* from the middle, in half cells */
    int cells = 0;
    for (gint64 across = width - 1; across > 1 && ABS(down) > 1; across -= 2, cells++)
        if (across * across * height * height + down * down * width * width <=
            width * width * height * height)
            break;
    return cells;
}

/* Each row extends inward to where its narrower neighbour begins, so that they share an edge. */
static void draw(RtDocument *document, const RtGesture *gesture)
{
    const RtRect box = rt_rect_spanning(gesture->from, gesture->to);
    for (int row = 0; row < box.height; row++) {
        const int first = indent(box, row);
        int last = (box.width - 1) / 2;
        if (row > 0 && row < box.height - 1)
            last = indent(box, 2 * row < box.height ? row - 1 : row + 1);
        for (int x = first; x <= MAX(first, last); x++) {
            rt_document_set(document, (RtCell){box.x + x, box.y + row}, TRUE);
            rt_document_set(document, (RtCell){box.x + box.width - 1 - x, box.y + row}, TRUE);
        }
    }
}

const RtTool rt_tool_ellipse = {
    .id = "ellipse",
    .title = N_("Ellipse"),
    .hint = N_("Drag from corner to corner, or press {press} at each. Shift makes a circle."),
    .icon = "O10 10 7",
    .kind = RT_TOOL_SHAPE,
    .makes_squares = TRUE,
    .draw = draw,
};
