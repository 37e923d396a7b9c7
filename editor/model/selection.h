/* A rectangle of cells that floats over the sheet, so that moving it erases nothing on its way.
 * Its edits go into the document's open step; any other edit must end the selection. */
#pragma once

#include "editor/model/document.h"

typedef struct RtSelection RtSelection;

typedef enum {
    RT_TURN_FLIP_ACROSS,
    RT_TURN_FLIP_DOWN,
    RT_TURN_CLOCKWISE
} RtTurn;

/* The document must outlive the selection. */
RtSelection *rt_selection_new(RtDocument *document, RtRect rect);

/* Lays a copy of `cells` with its corner as near to `corner` as the sheet allows. */
RtSelection *rt_selection_new_pasted(RtDocument *document, const RtGrid *cells, RtCell corner);

void rt_selection_free(RtSelection *selection);

RtRect rt_selection_get_rect(const RtSelection *selection);

/* New text: a picture of '#' and '.'. */
char *rt_selection_print(const RtSelection *selection);

void rt_selection_move_to(RtSelection *selection, RtCell corner);
void rt_selection_turn(RtSelection *selection, RtTurn turn);
void rt_selection_erase(RtSelection *selection);
