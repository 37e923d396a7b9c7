/* A lattice is a grid of points, centred on (0, 0), that mirrors whatever is drawn on it. Its lines
 * end up at least two cells apart, so the paths of a map made from it are one cell wide. */
#pragma once

#include "model/map/pattern.h"

enum {
    RT_LATTICE_REACH = 12
};

/* Each symmetry includes those before it. Rotation without mirroring is left out on purpose,
 * because it would sooner or later draw a swastika. */
typedef enum {
    RT_MIRROR_SIDEWAYS,
    RT_MIRROR_UPRIGHT,
    RT_MIRROR_DIAGONAL,
} RtMirror;

typedef struct {
    RtGrid *marks; /* at twice the scale: a point is at even coordinates, with edges between */
    RtMirror mirror;
    GRand *randomness;
} RtLattice;

RtLattice rt_lattice_new(GRand *randomness);
void rt_lattice_clear(RtLattice *lattice);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RtLattice, rt_lattice_clear)

/* Returns a random number from `least` to `most`. Never call this twice in one expression: C does
 * not fix the order of the calls, so the maps would depend on the compiler. */
int rt_lattice_pick(const RtLattice *lattice, int least, int most);

/* Draws the outline of the rectangle between two points, which may be just a straight line. */
void rt_lattice_box(RtLattice *lattice, int x, int y, int other_x, int other_y);

gboolean rt_lattice_has(const RtLattice *lattice, int x, int y);

/* Returns the load, a measure of difficulty: a weighted count of corners, junctions and ends. */
guint rt_lattice_get_load(const RtLattice *lattice);

/* Returns a new pattern with the lattice's lines spaced from `least` to `most` cells apart. It
 * starts on a random corner or end, so the drawing must have one. */
RtPattern *rt_lattice_new_pattern(const RtLattice *lattice, int least, int most);
