/* Traced lines run on only some of a map's rows and columns. Lines on every second one have half
 * the turns on a slope, and none of them comes one cell after another. */
#pragma once

#include "model/map/grid.h"

/* How one axis of a drawing is laid on cells. The rows or columns in use are its "tracks". */
typedef struct {
    double from; /* the pixels that fall on the first and the last cell */
    double to;
    int last_cell;
    int last_track;
    gint16 cells[RT_MAP_SIDE]; /* of each track */
} RtAxis;

typedef struct {
    RtAxis x;
    RtAxis y;
} RtSpacing;

/* Lays a box of pixels on at most `side` cells each way, with tracks at least `pitch` cells apart.
 */
RtSpacing rt_spacing_fit(const double least[2], const double most[2], int side, int pitch);

/* Moves the tracks so that one lies on each of these pixels, as far as the pitch allows. The more
 * important pixels come first. */
void rt_axis_align(RtAxis *axis, const double *pixels, guint count, int pitch);

/* Returns the pixel that a track lies on. */
double rt_axis_pixel_of(const RtAxis *axis, int track);

/* Returns a new, empty grid of all the cells. */
RtGrid *rt_spacing_new_grid(const RtSpacing *spacing);

/* Draws a straight line between two pixels, through the crossings of tracks that are nearest to it.
 */
void rt_spacing_draw(const RtSpacing *spacing, RtGrid *grid, const double from[2],
                     const double to[2]);
