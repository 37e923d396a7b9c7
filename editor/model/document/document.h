/* The map being edited, with its undo history. The "sheet" is the area that can be drawn on.
 *
 * Edits collect in an "open step" until rt_document_commit() makes them one undo step.
 * Signal: "changed" (const RtRect *cells), with the area to redraw, which may be empty. */
#pragma once

#include "model/map/pattern.h"

#include <glib-object.h>

enum {
    RT_SHEET_WIDTH = 48,
    RT_SHEET_HEIGHT = 32
};

#define RT_TYPE_DOCUMENT (rt_document_get_type())
G_DECLARE_FINAL_TYPE(RtDocument, rt_document, RT, DOCUMENT, GObject)

/* Copies `pattern`, which is NULL for an empty sheet. */
RtDocument *rt_document_new(const RtPattern *pattern);

/* Copies `pattern` to the middle of the sheet. */
RtDocument *rt_document_new_centred(const RtPattern *pattern);

/* The document owns the grid. It has the largest map's size; the sheet is the part in use. */
const RtGrid *rt_document_get_grid(RtDocument *document);
guint rt_document_get_count(RtDocument *document);

/* Returns FALSE while the start cell is erased, as on an empty sheet. */
gboolean rt_document_get_start(RtDocument *document, RtCell *start);

/* Returns a new pattern of the current map, or NULL if the sheet is empty. */
RtPattern *rt_document_new_pattern(RtDocument *document);

/* The sheet's size is not saved, so resizing is not an edit. It never shrinks below the map.
 * Room that is made for an edit goes when that edit is undone. */
RtRect rt_document_get_sheet(RtDocument *document);
void rt_document_resize(RtDocument *document, int width, int height);
void rt_document_make_room(RtDocument *document, int width, int height);

/* Does nothing outside the sheet. The first cell drawn on an empty sheet becomes the start. */
void rt_document_set(RtDocument *document, RtCell cell, gboolean laid);

/* Returns the drawn cell nearest to `place`, or `place` itself on an empty sheet. */
RtCell rt_document_find_nearest(RtDocument *document, RtCell place);

/* A mirror reflects the whole sheet onto itself. */
typedef enum {
    RT_MIRROR_NONE = 0,
    RT_MIRROR_ACROSS = 1 << 0,
    RT_MIRROR_DOWN = 1 << 1,
    RT_MIRROR_BOTH = RT_MIRROR_ACROSS | RT_MIRROR_DOWN,
} RtMirror;

RtCell rt_document_get_middle(RtDocument *document);

/* While a mirror is set, rt_document_set() also sets the cell's reflections. */
void rt_document_set_mirror(RtDocument *document, RtMirror mirror);

/* Also draws that cell, if it is empty. */
void rt_document_set_start(RtDocument *document, RtCell cell);

/* Emits "changed" for the edits so far, and leaves the step open. */
void rt_document_emit_changed(RtDocument *document);
void rt_document_commit(RtDocument *document);

/* Whether edits are waiting to be committed, as in the middle of a stroke. */
gboolean rt_document_has_pending_edits(RtDocument *document);

/* Reverts the edits of the open step. It does not emit "changed". */
void rt_document_roll_back(RtDocument *document);

/* Undo and redo first commit the open step. */
void rt_document_undo(RtDocument *document);
void rt_document_redo(RtDocument *document);
gboolean rt_document_can_undo(RtDocument *document);
gboolean rt_document_can_redo(RtDocument *document);

/* A revision identifies a state in the undo history, so that editing can go on during a save. */
#define RT_NO_REVISION G_MAXUINT64
guint64 rt_document_get_revision(RtDocument *document);
void rt_document_mark_saved(RtDocument *document, guint64 revision);
gboolean rt_document_is_modified(RtDocument *document);
