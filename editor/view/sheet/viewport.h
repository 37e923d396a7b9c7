/* A viewport is the part of the sheet that a widget shows: its zoom and its scroll position. */
#pragma once

#include "board/board-painter.h"

#include <gtk/gtk.h>

typedef struct RtViewport RtViewport;

/* The viewport borrows `widget`, and has it redrawn whenever the view changes. */
RtViewport *rt_viewport_new(GtkWidget *widget);
void rt_viewport_free(RtViewport *viewport);

/* Nothing is laid out until the viewport has both adjustments and the widget has a size. */
void rt_viewport_set_adjustment(RtViewport *viewport, GtkOrientation axis,
                                GtkAdjustment *adjustment);
GtkAdjustment *rt_viewport_get_adjustment(const RtViewport *viewport, GtkOrientation axis);

/* Call this when the size of the sheet or of the widget has changed. */
void rt_viewport_lay_out(RtViewport *viewport, RtRect sheet);

/* Lays out with a zoom that fits the whole sheet, and keeps fitting it until the next zoom. */
void rt_viewport_fit(RtViewport *viewport, RtRect sheet);

/* These return the values from the last layout. */
RtRect rt_viewport_get_sheet(const RtViewport *viewport);
RtPainter rt_viewport_get_painter(const RtViewport *viewport);

/* Zooms in or out by one step. The part of the sheet under `point` stays where it is. */
void rt_viewport_zoom_about(RtViewport *viewport, gboolean in, RtPosition point);

/* Zooms by one step around a cell, or around the nearest point to it that is in view. */
void rt_viewport_zoom_about_cell(RtViewport *viewport, gboolean in, RtCell cell);

/* Drags the sheet from one point of the widget to another. */
void rt_viewport_pan(RtViewport *viewport, RtPosition from, RtPosition to);

/* Scrolls just enough to bring the cell and two more around it into view. */
void rt_viewport_reveal(RtViewport *viewport, RtCell cell);
