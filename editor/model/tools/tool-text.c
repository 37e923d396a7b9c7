/* The text tool. */
#include "editor/model/tools/tool.h"

#include "editor/model/document/selection.h"

#include <glib/gi18n.h>

/* Pasting moves the word or grows the sheet, so that the edge never cuts the word into pieces. */
static void draw(RtDocument *document, const RtGesture *gesture)
{
    if (gesture->word)
        rt_selection_free(rt_selection_new_pasted(document, gesture->word, gesture->to));
}

const RtTool rt_tool_text = {
    .id = "text",
    .title = N_("Text"),
    .hint =
        N_("Type a word in the field above, then click, or press {press}, where it should begin."),
    .icon = "M4 6 L4 3.5 L16 3.5 L16 6 M10 3.5 L10 16.5 M7 16.5 L13 16.5",
    .kind = RT_TOOL_STAMP,
    .uses_text = TRUE,
    .draw = draw,
};
