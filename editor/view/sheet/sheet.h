/* The sheet is the editor's drawing area. It handles zooming, panning and the mouse.
 *
 * Signals: "pressed", before a mouse button begins a gesture, and "pointed", after the mouse has
 * moved or changed anything. */
#pragma once

#include "editor/model/document/check.h"
#include "editor/model/tools/editing.h"

#include <gtk/gtk.h>

#define RT_TYPE_SHEET (rt_sheet_get_type())
G_DECLARE_FINAL_TYPE(RtSheet, rt_sheet, RT, SHEET, GtkDrawingArea)

/* The sheet borrows `editing` and `check`, which must outlive it. */
void rt_sheet_attach(RtSheet *sheet, RtEditing *editing, const RtCheck *check);

/* Redraws `cells`, and any change to the cursor, the selection or the sheet's size. */
void rt_sheet_update(RtSheet *sheet, RtRect cells);

/* Call this when the results of the check have changed. */
void rt_sheet_update_check(RtSheet *sheet);

void rt_sheet_set_heading(RtSheet *sheet, RtMove heading);
void rt_sheet_set_show_route(RtSheet *sheet, gboolean show);
void rt_sheet_set_show_picture(RtSheet *sheet, gboolean show);

/* Scrolls just enough to bring the cursor into view, and aims at it until the mouse next moves. */
void rt_sheet_follow_cursor(RtSheet *sheet);

void rt_sheet_zoom_in(RtSheet *sheet);
void rt_sheet_zoom_out(RtSheet *sheet);
void rt_sheet_zoom_to_fit(RtSheet *sheet);

/* Returns the cell under the mouse pointer, or the cursor if the pointer is off the sheet. */
RtCell rt_sheet_get_aim(RtSheet *sheet);
