/* Draws patterns, runs and cursors with Cairo. Each call draws only what its clip can show. */
#pragma once

#include "look/palette.h"
#include "model/run/run.h"

typedef struct {
    RtLook look;
    double cell; /* a side, in pixels */
    double x;    /* where the corner of cell (0, 0) falls */
    double y;
} RtPainter;

/* A place on the board in cells, which may lie between two. */
typedef struct {
    double x;
    double y;
} RtPosition;

static inline RtPosition rt_spot(RtCell cell)
{
    return (RtPosition){cell.x, cell.y};
}

/* Centres `cells` in an area, as large as fits but no larger than `largest` a cell. */
RtPainter rt_painter_fit(RtLook look, RtRect cells, double width, double height, double largest);

/* The middle of the spot, in pixels. */
RtPosition rt_painter_centre(const RtPainter *painter, RtPosition position);
RtCell rt_painter_cell_at(const RtPainter *painter, double x, double y);

/* The pixels that anything drawn for these cells can touch. */
GdkRectangle rt_painter_pixels(const RtPainter *painter, RtRect cells);

/* The part of `cells` that can touch the clip. */
RtRect rt_painter_visible(const RtPainter *painter, cairo_t *cr, RtRect cells);

void rt_painter_dots(const RtPainter *painter, cairo_t *cr, RtRect board);

/* The cells that are not zero, as joined strokes. */
void rt_painter_pattern(const RtPainter *painter, cairo_t *cr, const RtGrid *grid);

/* The same cells as plain squares, at any size. */
void rt_painter_squares(const RtPainter *painter, cairo_t *cr, const RtGrid *grid, RtColor color);

void rt_painter_crosses(const RtPainter *painter, cairo_t *cr, const RtGrid *grid, RtColor color);

/* The pattern with the run's trail and misses on it. */
void rt_painter_run(const RtPainter *painter, cairo_t *cr, const RtRun *run);

/* `heading` is RT_MOVE_NONE at rest. */
void rt_painter_cursor(const RtPainter *painter, cairo_t *cr, RtPosition position, RtMove heading);
void rt_painter_ghost(const RtPainter *painter, cairo_t *cr, RtPosition position);
void rt_painter_start(const RtPainter *painter, cairo_t *cr, RtCell start);

/* An arrow for each of the first `most` moves. Each keeps to its right, so a way back shows too. */
void rt_painter_route(const RtPainter *painter, cairo_t *cr, RtCell from, const char *route,
                      gsize most);
