/* Turns presses, moves and releases, from the mouse or the keys alike, into edits.
 *
 * Signal: "changed", when any of its fields may have. The document tells of its own cells. */
#pragma once

#include "editor/model/selection.h"
#include "editor/model/toolbox.h"

#define RT_TYPE_EDITING (rt_editing_get_type())
G_DECLARE_FINAL_TYPE(RtEditing, rt_editing, RT, EDITING, GObject)

/* Read the fields freely; only the functions below change them. */
struct _RtEditing {
    GObject parent;
    RtDocument *document;
    const RtTool *tool;
    RtCell cursor; /* always on the sheet */
    char *text;
    gboolean pen_down;
    RtSelection *selection; /* or NULL */

    const RtTool *active; /* the tool of the gesture under way, or NULL */
    RtCell anchor;
    gboolean carrying; /* that gesture moves the selection; the anchor is then the grip on it */
};

/* Starts on an empty sheet, with the Drive tool. */
RtEditing *rt_editing_new(void);

/* Takes the document. The cursor goes to its start, or else to the middle of the sheet. */
void rt_editing_set_document(RtEditing *editing, RtDocument *document);
void rt_editing_set_tool(RtEditing *editing, const RtTool *tool);
void rt_editing_set_text(RtEditing *editing, const char *text);
void rt_editing_set_pen(RtEditing *editing, gboolean down);

/* Begins a gesture at the cursor. With `erase`, it is the eraser's, whatever the tool. */
void rt_editing_press(RtEditing *editing, gboolean erase);

/* Moves the cursor, and with it the gesture if there is one. */
void rt_editing_move(RtEditing *editing, RtCell cell);

/* Ends the gesture or the drive, which becomes one step to undo. */
void rt_editing_release(RtEditing *editing);

/* Takes back the gesture under way; if there is none, drops the selection. */
void rt_editing_cancel(RtEditing *editing);

/* One step of the Drive tool. FALSE at the sheet's edge. */
gboolean rt_editing_drive(RtEditing *editing, RtMove move);

/* The selected rectangle, or the one being dragged out; empty if there is neither. */
RtRect rt_editing_get_marquee(const RtEditing *editing);

/* Each of these ends any gesture, and makes one step to undo at the most. */
void rt_editing_select_all(RtEditing *editing);
void rt_editing_nudge(RtEditing *editing, RtCell by);
void rt_editing_turn(RtEditing *editing, RtTurn turn);
void rt_editing_delete(RtEditing *editing);
void rt_editing_paste(RtEditing *editing, const RtGrid *cells, RtCell corner);
/* On an empty sheet the map takes its own place and start; on any other its cells are pasted. */
void rt_editing_paste_map(RtEditing *editing, const RtPattern *pattern, RtCell corner);
void rt_editing_join(RtEditing *editing);
void rt_editing_resize(RtEditing *editing, int width, int height);
void rt_editing_undo(RtEditing *editing);
void rt_editing_redo(RtEditing *editing);
