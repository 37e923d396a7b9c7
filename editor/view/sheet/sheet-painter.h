/* Draws the sheet and all that is on it. */
#pragma once

#include "board/board-painter.h"
#include "editor/model/document/check.h"
#include "editor/model/tools/editing.h"

typedef struct {
    const RtEditing *editing;
    const RtCheck *check;
    gboolean show_route;
    cairo_surface_t *picture; /* the editing's picture, or NULL if there is none or it is hidden */
    RtMove heading;           /* the direction in which the Drive tool is moving */
    RtCell aim;               /* the cell that a click would hit */
} RtSheetContents;

/* `widget` is used only for its font. */
void rt_sheet_paint(const RtPainter *painter, cairo_t *cr, GtkWidget *widget,
                    const RtSheetContents *contents);
