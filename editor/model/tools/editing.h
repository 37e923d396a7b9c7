/* Turns mouse and keyboard input into edits. A "gesture" lasts from a press to its release.
 *
 * Signal: "changed", when any field may have changed. Changes to cells come from the document. */
#pragma once

#include "editor/model/cells/lettering.h"
#include "editor/model/document/clip.h"
#include "editor/model/image/pixels.h"
#include "editor/model/tools/tool.h"

#define RT_TYPE_EDITING (rt_editing_get_type())
G_DECLARE_FINAL_TYPE(RtEditing, rt_editing, RT, EDITING, GObject)

/* An RtEditing owns its fields, except the tools. Only the functions below may change them. */
struct _RtEditing {
    GObject parent;
    RtDocument *document;
    const RtTool *tool;
    RtCell cursor;      /* always on the sheet */
    RtGrid *word;       /* the cells that the Text tool draws, or NULL */
    GError *word_error; /* why the text could not be made into cells, or NULL */
    RtMirror mirror;
    gboolean pen_down;
    RtSelection *selection; /* or NULL */

    const RtTool *active; /* the tool of the gesture under way, or NULL */
    RtCell anchor;
    gboolean carrying; /* the gesture moves the selection, and `anchor` is an offset into it */

    GdkPixbuf *picture; /* what was imported last, to show under the sheet; or NULL */
    RtPicturePlace
        picture_place; /* from the selection's corner while it is carried, else the sheet's */
    gboolean picture_carried; /* the selection is still the one that was imported */

    RtClip clip;
    GArray *drives;   /* where each drive began and ended, for undo and redo */
    gboolean driving; /* a drive began at `anchor` and has not ended */
};

/* Starts on an empty sheet, with the Drive tool. */
RtEditing *rt_editing_new(void);

/* Takes ownership of the document. The cursor goes to its start, or else to the sheet's middle.
 * The mirrors are turned off, and any picture is removed. */
void rt_editing_set_document(RtEditing *editing, RtDocument *document);
void rt_editing_set_tool(RtEditing *editing, const RtTool *tool);
void rt_editing_set_text(RtEditing *editing, const char *text, RtLetterSize size);
/* The mirror applies to drawing and erasing, but not to text or to moving a selection. */
void rt_editing_set_mirror(RtEditing *editing, RtMirror mirror);
void rt_editing_set_pen(RtEditing *editing, gboolean down);

/* Begins a gesture at the cursor. With `erase`, it uses the eraser instead of the current tool. */
void rt_editing_press(RtEditing *editing, gboolean erase);

/* Moves the cursor, and with it the gesture if there is one. */
void rt_editing_move(RtEditing *editing, RtCell cell);

/* Like rt_editing_move(), but snaps to a square, or to a line at a multiple of 45 degrees. */
void rt_editing_move_evenly(RtEditing *editing, RtCell cell);

/* Ends the gesture or the drive, which becomes one undo step. */
void rt_editing_release(RtEditing *editing);

/* Reverts the current gesture, if there is one, and drops the selection. */
void rt_editing_cancel(RtEditing *editing);

/* Makes one step with the Drive tool. Returns FALSE at the sheet's edge. */
gboolean rt_editing_drive(RtEditing *editing, RtMove move);

/* Returns the selected rectangle, or the one being dragged out; empty if there is neither. */
RtRect rt_editing_get_marquee(const RtEditing *editing);

/* Returns the bounds of the shape being dragged, or else rt_editing_get_marquee(). */
RtRect rt_editing_get_span(const RtEditing *editing);

/* Returns where `picture` lies on the sheet. */
RtPicturePlace rt_editing_get_picture_place(const RtEditing *editing);

/* Returns new text for the clipboard. There must be a selection, which `cut` deletes. */
char *rt_editing_copy(RtEditing *editing, gboolean cut);

/* Each function below ends any gesture, and makes at most one undo step. */
void rt_editing_select_all(RtEditing *editing);
void rt_editing_nudge(RtEditing *editing, RtCell by);
void rt_editing_transform(RtEditing *editing, RtTransform transform);
void rt_editing_delete(RtEditing *editing);
void rt_editing_paste(RtEditing *editing, const RtGrid *cells, RtCell corner);
/* Pastes a map in the middle of the sheet. If the sheet was empty, the map's start is used.
 * `picture`, which may be NULL, lies at `place` among its cells, and moves along while they are
 * selected. */
void rt_editing_import(RtEditing *editing, const RtPattern *pattern, const GdkPixbuf *picture,
                       RtPicturePlace place);
/* On an empty sheet the map keeps its position and start. Otherwise it is pasted at `corner`. */
void rt_editing_paste_map(RtEditing *editing, const RtPattern *pattern, RtCell corner);
void rt_editing_join(RtEditing *editing);
void rt_editing_resize(RtEditing *editing, int width, int height);
void rt_editing_undo(RtEditing *editing);
void rt_editing_redo(RtEditing *editing);
