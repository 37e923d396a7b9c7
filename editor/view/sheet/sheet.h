/* The drawing sheet: zooming, panning and the mouse.
 *
 * Signals: "pressed", before a mouse button begins a gesture, and "pointed", after the mouse has
 * moved or changed anything. */
#pragma once

#include "editor/model/document/check.h"
#include "editor/model/tools/editing.h"

#include <gtk/gtk.h>

#define RT_TYPE_SHEET (rt_sheet_get_type())
G_DECLARE_FINAL_TYPE(RtSheet, rt_sheet, RT, SHEET, GtkDrawingArea)

/* Borrows both, for good. */
void rt_sheet_attach(RtSheet *sheet, RtEditing *editing, const RtCheck *check);

/* Draws these cells again, and whatever has changed of the cursor, the selection and the size. */
void rt_sheet_update(RtSheet *sheet, RtRect cells);

/* To be called when the check's findings have changed. */
void rt_sheet_update_check(RtSheet *sheet);

void rt_sheet_set_heading(RtSheet *sheet, RtMove heading);
void rt_sheet_set_show_route(RtSheet *sheet, gboolean show);

/* Scrolls just enough to bring the cursor into view. */
void rt_sheet_reveal_cursor(RtSheet *sheet);

void rt_sheet_zoom_in(RtSheet *sheet);
void rt_sheet_zoom_out(RtSheet *sheet);
void rt_sheet_zoom_to_fit(RtSheet *sheet);

/* Until the pointer moves again, it is the cursor that counts. */
void rt_sheet_forget_pointer(RtSheet *sheet);

/* The cell under the pointer; FALSE if that is off the sheet. */
gboolean rt_sheet_get_pointer(RtSheet *sheet, RtCell *cell);
