/* Turns presses, moves and releases, from the mouse or the keys alike, into edits.
 *
 * Signal: "changed", when any of its fields may have. The document tells of its own cells. */
#pragma once

#include "editor/model/cells/lettering.h"
#include "editor/model/document/clip.h"
#include "editor/model/tools/tool.h"

#define RT_TYPE_EDITING (rt_editing_get_type())
G_DECLARE_FINAL_TYPE(RtEditing, rt_editing, RT, EDITING, GObject)

/* Read the fields freely; only the functions below change them. */
struct _RtEditing {
    GObject parent;
    RtDocument *document;
    const RtTool *tool;
    RtCell cursor;      /* always on the sheet */
    RtGrid *word;       /* that the Text tool lays, or NULL */
    GError *word_fault; /* why its text makes none, or NULL */
    RtMirror mirror;
    gboolean pen_down;
    RtSelection *selection; /* or NULL */

    const RtTool *active; /* the tool of the gesture under way, or NULL */
    RtCell anchor;
    gboolean carrying; /* that gesture moves the selection; the anchor is then the grip on it */

    RtClip clip;
    GArray *drives;   /* where each began and ended, for undo and redo */
    gboolean driving; /* a drive has begun, at the anchor, and is not yet released */
};

/* Starts on an empty sheet, with the Drive tool. */
RtEditing *rt_editing_new(void);

/* Takes the document. The cursor goes to its start, or else to the middle of the sheet. */
void rt_editing_set_document(RtEditing *editing, RtDocument *document);
void rt_editing_set_tool(RtEditing *editing, const RtTool *tool);
void rt_editing_set_text(RtEditing *editing, const char *text, RtLetterSize size);
/* It applies to all that draws or erases; a selection moves alone. */
void rt_editing_set_mirror(RtEditing *editing, RtMirror mirror);
void rt_editing_set_pen(RtEditing *editing, gboolean down);

/* Begins a gesture at the cursor. With `erase`, it is the eraser's, whatever the tool. */
void rt_editing_press(RtEditing *editing, gboolean erase);

/* Moves the cursor, and with it the gesture if there is one. */
void rt_editing_move(RtEditing *editing, RtCell cell);

/* The same, but as near to the cell as makes the gesture a square, or a level, upright or diagonal
 * line. */
void rt_editing_move_evenly(RtEditing *editing, RtCell cell);

/* Ends the gesture or the drive, which becomes one step to undo. */
void rt_editing_release(RtEditing *editing);

/* Takes back the gesture under way; if there is none, drops the selection. */
void rt_editing_cancel(RtEditing *editing);

/* One step of the Drive tool. FALSE at the sheet's edge. */
gboolean rt_editing_drive(RtEditing *editing, RtMove move);

/* The selected rectangle, or the one being dragged out; empty if there is neither. */
RtRect rt_editing_get_marquee(const RtEditing *editing);

/* What the drag of a shape or a selection spans; empty if there is none. */
RtRect rt_editing_get_span(const RtEditing *editing);

/* New text for the clipboard. There must be a selection, which `cut` deletes. */
char *rt_editing_copy(RtEditing *editing, gboolean cut);

/* Each of these ends any gesture, and makes one step to undo at the most. */
void rt_editing_select_all(RtEditing *editing);
void rt_editing_nudge(RtEditing *editing, RtCell by);
void rt_editing_transform(RtEditing *editing, RtTransform turn);
void rt_editing_delete(RtEditing *editing);
void rt_editing_paste(RtEditing *editing, const RtGrid *cells, RtCell corner);
/* Pastes a map in the middle of the sheet. An empty sheet takes its start. */
void rt_editing_import(RtEditing *editing, const RtPattern *pattern);
/* On an empty sheet the map takes its own place and start; on any other its cells are pasted. */
void rt_editing_paste_map(RtEditing *editing, const RtPattern *pattern, RtCell corner);
void rt_editing_join(RtEditing *editing);
void rt_editing_resize(RtEditing *editing, int width, int height);
void rt_editing_undo(RtEditing *editing);
void rt_editing_redo(RtEditing *editing);
