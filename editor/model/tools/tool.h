/* The drawing tools. To add one, define an RtTool in a new file, add a line to tool-list.h, and
 * give it a key in the table of bindings. */
#pragma once

#include "editor/model/document/document.h"

typedef enum {
    RT_TOOL_FREEHAND, /* draws from each cell of a drag to the next */
    RT_TOOL_DRIVEN,   /* like FREEHAND, but a click only moves the cursor, and arrow keys drive */
    RT_TOOL_SHAPE,    /* redraws from the drag's first cell to its latest at every move */
    RT_TOOL_STAMP,    /* like SHAPE, but a single key press completes it */
    RT_TOOL_SELECT,
} RtToolKind;

/* The part of a drag that a tool is to draw. Both cells are on the sheet. */
typedef struct {
    RtCell from;
    RtCell to;
    const RtGrid *word; /* the Text tool's cells, borrowed; or NULL */
} RtGesture;

typedef struct {
    const char *id;
    const char *title; /* this and the hint are untranslated */
    const char *hint;  /* a word in braces stands for that action's key */
    /* A path on a 20 by 20 square: "M x y" moves, "L x y" draws, "O x y r" circles, "F" fills. */
    const char *icon;
    RtToolKind kind;
    gboolean uses_text;     /* the tool draws the gesture's `word` */
    gboolean makes_squares; /* Shift makes its drag a square instead of a straight line */
    void (*draw)(RtDocument *document, const RtGesture *gesture);
} RtTool;

#define RT_TOOL(name) extern const RtTool rt_tool_##name;
#include "editor/model/tools/tool-list.h"
#undef RT_TOOL

/* Draws or erases a straight line whose cells connect across edges, never only at corners. */
void rt_tool_stroke(RtDocument *document, RtCell from, RtCell to, gboolean laid);

/* Draws such a line along the gesture. Several tools use this as their `draw`. */
void rt_tool_draw_line(RtDocument *document, const RtGesture *gesture);
