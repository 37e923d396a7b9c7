/* The map being edited, with its undo history.
 *
 * Edits gather in an open step until rt_document_commit() makes them one thing to undo.
 * Signal: "changed" (const RtRect *cells), with the cells to draw again, which may be none. */
#pragma once

#include "model/map/pattern.h"

#include <glib-object.h>

enum {
    RT_SHEET_WIDTH = 48,
    RT_SHEET_HEIGHT = 32
};

#define RT_TYPE_DOCUMENT (rt_document_get_type())
G_DECLARE_FINAL_TYPE(RtDocument, rt_document, RT, DOCUMENT, GObject)

/* `pattern` is NULL for an empty sheet. */
RtDocument *rt_document_new(const RtPattern *pattern);

/* Owned by the document. It is as large as any map can be; the sheet is the part in use. */
const RtGrid *rt_document_get_grid(RtDocument *document);
guint rt_document_get_count(RtDocument *document);

/* FALSE while the start is erased, as on an empty sheet. */
gboolean rt_document_get_start(RtDocument *document, RtCell *start);

/* A new pattern of the map as it stands; NULL if it is empty. */
RtPattern *rt_document_new_pattern(RtDocument *document);

/* The sheet is not stored, so its size is no edit. It never shrinks below the map. */
RtRect rt_document_get_sheet(RtDocument *document);
void rt_document_resize(RtDocument *document, int width, int height);
void rt_document_make_room(RtDocument *document, int width, int height);

/* Does nothing outside the sheet. The first cell laid on an empty sheet becomes the start. */
void rt_document_set(RtDocument *document, RtCell cell, gboolean laid);

/* The laid cell that is nearest to the place; on an empty sheet, the place itself. */
RtCell rt_document_find_nearest(RtDocument *document, RtCell place);

/* Mirrors stand on the middle cell's column and row, so a line along one stays one cell wide. */
typedef enum {
    RT_MIRROR_NONE = 0,
    RT_MIRROR_ACROSS = 1 << 0,
    RT_MIRROR_DOWN = 1 << 1,
    RT_MIRROR_BOTH = RT_MIRROR_ACROSS | RT_MIRROR_DOWN,
} RtMirror;

RtCell rt_document_get_middle(RtDocument *document);
RtCell rt_document_reflect(RtDocument *document, RtCell cell, RtMirror mirror);

/* While there is a mirror, setting a cell sets its images too. */
void rt_document_set_mirror(RtDocument *document, RtMirror mirror);

/* Lays the cell too. */
void rt_document_set_start(RtDocument *document, RtCell cell);

/* Emits "changed" for the edits so far, and leaves the step open. */
void rt_document_announce(RtDocument *document);
void rt_document_commit(RtDocument *document);

/* Whether edits are waiting to be committed, as in the middle of a stroke. */
gboolean rt_document_is_open(RtDocument *document);

/* Takes back the open step, without announcing it yet. */
void rt_document_roll_back(RtDocument *document);

/* An open step is committed first. */
void rt_document_undo(RtDocument *document);
void rt_document_redo(RtDocument *document);
gboolean rt_document_can_undo(RtDocument *document);
gboolean rt_document_can_redo(RtDocument *document);

/* A revision names a state in the history, so that a save can finish after further edits. */
#define RT_NO_REVISION G_MAXUINT64
guint64 rt_document_get_revision(RtDocument *document);
void rt_document_mark_saved(RtDocument *document, guint64 revision);
gboolean rt_document_is_modified(RtDocument *document);
