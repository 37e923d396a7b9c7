/* A rectangle of cells that floats over the sheet, so that moving it erases nothing on its way.
 * Its edits go into the document's open step; any other edit must end the selection. */
#pragma once

#include "editor/model/document/document.h"

typedef struct RtSelection RtSelection;

/* Among a selection's cells, which are otherwise 0 or 1, this one carries the start with it. */
enum {
    RT_SELECTION_START = 2
};

typedef enum {
    RT_TRANSFORM_FLIP_ACROSS,
    RT_TRANSFORM_FLIP_DOWN,
    RT_TRANSFORM_CLOCKWISE
} RtTransform;

/* The document must outlive the selection. */
RtSelection *rt_selection_new(RtDocument *document, RtRect rect);

/* Lays a copy of `cells` with its corner as near to `corner` as the sheet allows. */
RtSelection *rt_selection_new_pasted(RtDocument *document, const RtGrid *cells, RtCell corner);

void rt_selection_free(RtSelection *selection);

/* Owned by the selection, until it next changes. */
const RtGrid *rt_selection_get_cells(const RtSelection *selection);

void rt_selection_move_to(RtSelection *selection, RtCell corner);
void rt_selection_transform(RtSelection *selection, RtTransform turn);
void rt_selection_erase(RtSelection *selection);

/* Notes how it lies at the document's revision, for the next function. */
void rt_selection_note(RtSelection *selection);

/* After an undo or a redo, lies as it did at that revision. FALSE if it was not there then. */
gboolean rt_selection_follow(RtSelection *selection);
