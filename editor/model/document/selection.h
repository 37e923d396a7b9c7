/* A selected rectangle of cells. It remembers what lies under it, so moving it erases nothing. Its
 * edits go into the document's open step. Any other edit must end the selection first. */
#pragma once

#include "editor/model/document/document.h"

typedef struct RtSelection RtSelection;

/* A selection's cells are 0, 1, or this value for the start, which moves with the selection. */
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

/* Draws and selects a copy of `cells`, with its top left as near `corner` as the sheet allows. */
RtSelection *rt_selection_new_pasted(RtDocument *document, const RtGrid *cells, RtCell corner);

void rt_selection_free(RtSelection *selection);

/* The selection owns the grid, which is valid until the selection next changes. */
const RtGrid *rt_selection_get_cells(const RtSelection *selection);

void rt_selection_move_to(RtSelection *selection, RtCell corner);
void rt_selection_transform(RtSelection *selection, RtTransform transform);
void rt_selection_erase(RtSelection *selection);

/* Records the position and orientation at the current revision, for rt_selection_follow(). */
void rt_selection_note(RtSelection *selection);

/* After undo or redo, restores what was recorded for that revision. FALSE if nothing was. */
gboolean rt_selection_follow(RtSelection *selection);
