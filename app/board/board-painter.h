/* Draws patterns, runs and cursors with Cairo. Each call draws only what its clip can show. */
#pragma once

#include "look/palette.h"
#include "model/run/run.h"

/* The look, scale and origin with which cells are drawn. */
typedef struct {
    RtLook look;
    double cell; /* the side of a cell, in pixels */
    double x;    /* the pixel position of the top left corner of cell (0, 0) */
    double y;
} RtPainter;

/* A position on the board, measured in cells. It may lie between two cells. */
typedef struct {
    double x;
    double y;
} RtPosition;

static inline RtPosition rt_position_of(RtCell cell)
{
    return (RtPosition){cell.x, cell.y};
}

/* Returns a painter that centres `cells` in the area, at no more than `largest` pixels a cell. */
RtPainter rt_painter_fit(RtLook look, RtRect cells, double width, double height, double largest);

/* Converts a position to the pixel at its centre, and a pixel to its cell. */
RtPosition rt_painter_centre(const RtPainter *painter, RtPosition position);
RtCell rt_painter_cell_at(const RtPainter *painter, double x, double y);

/* The pixels that anything drawn for these cells can touch. */
GdkRectangle rt_painter_pixels(const RtPainter *painter, RtRect cells);

/* The part of `cells` whose drawing can fall inside the clip. */
RtRect rt_painter_visible(const RtPainter *painter, cairo_t *cr, RtRect cells);

void rt_painter_dots(const RtPainter *painter, cairo_t *cr, RtRect board);

/* Draws the grid's nonzero cells as joined strokes. */
void rt_painter_pattern(const RtPainter *painter, cairo_t *cr, const RtGrid *grid);

/* These draw the grid's nonzero cells as plain squares, which work at any size, or as crosses. */
void rt_painter_squares(const RtPainter *painter, cairo_t *cr, const RtGrid *grid, RtColor color);

void rt_painter_crosses(const RtPainter *painter, cairo_t *cr, const RtGrid *grid, RtColor color);

/* Draws the pattern with the run's trail and misses on it. */
void rt_painter_run(const RtPainter *painter, cairo_t *cr, const RtRun *run);

/* `heading` is RT_MOVE_NONE when the cursor is not moving. */
void rt_painter_cursor(const RtPainter *painter, cairo_t *cr, RtPosition position, RtMove heading);

/* Draws an arrowhead beside the cursor for a waiting turn. It reaches into the next cell. */
void rt_painter_turn(const RtPainter *painter, cairo_t *cr, RtPosition position, RtMove turn);
void rt_painter_ghost(const RtPainter *painter, cairo_t *cr, RtPosition position);
void rt_painter_start(const RtPainter *painter, cairo_t *cr, RtCell start);

/* Draws arrows for the first `most` moves. Each is offset to its right, so a way back shows too. */
void rt_painter_route(const RtPainter *painter, cairo_t *cr, RtCell from, const char *route,
                      gsize most);

/* Draws a dashed line along the first `most` moves. */
void rt_painter_wrong_way(const RtPainter *painter, cairo_t *cr, RtCell from, const char *route,
                          gsize most);
