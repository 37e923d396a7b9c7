/* The drawing tools. A new one is a file that defines an RtTool, a line in tool-list.h, and its key
 * in the table of bindings. */
#pragma once

#include "editor/model/document/document.h"

typedef enum {
    RT_TOOL_FREEHAND, /* draws from each cell of a drag to the next */
    RT_TOOL_DRIVEN,   /* the same, but a click only moves the cursor, and the arrow keys drive */
    RT_TOOL_SHAPE,    /* draws from the drag's first cell to its latest, anew at every move */
    RT_TOOL_STAMP,    /* the same, but one key press does it all */
    RT_TOOL_SELECT,
} RtToolKind;

/* Both cells are on the sheet. */
typedef struct {
    RtCell from;
    RtCell to;
    const RtGrid *word; /* or NULL */
} RtGesture;

typedef struct {
    const char *id;
    const char *title; /* this and the hint are untranslated */
    const char *hint;  /* a word in braces stands for that action's key */
    /* On a square of 20: "M x y" and "L x y" draw lines, "O x y r" a circle; "F" fills them. */
    const char *icon;
    RtToolKind kind;
    gboolean writes; /* it needs the gesture's word */
    gboolean boxes;  /* made even, its drag is a square rather than a straight line */
    void (*draw)(RtDocument *document, const RtGesture *gesture);
} RtTool;

#define RT_TOOL(name) extern const RtTool rt_tool_##name;
#include "editor/model/tools/tool-list.h"
#undef RT_TOOL

/* Lays or erases a straight line whose cells are joined across edges, never only at corners. */
void rt_tool_stroke(RtDocument *document, RtCell from, RtCell to, gboolean laid);

/* That line, laid: the `draw` of several tools. */
void rt_tool_draw_line(RtDocument *document, const RtGesture *gesture);
