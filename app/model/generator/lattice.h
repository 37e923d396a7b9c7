/* A drawing on a lattice of points, which mirrors whatever is drawn on it. Point (0, 0) is its
 * middle. Its lines end up at least two cells apart, so a map made from it is one cell wide. */
#pragma once

#include "model/map/pattern.h"

enum {
    RT_LATTICE_REACH = 12
};

/* Each includes those before it. There is no turning without mirroring: bent arms that whirl round
 * a cross would draw a hate symbol sooner or later. */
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

/* A number from `least` to `most`. C leaves the order of arguments and operands open, so no
 * expression may pick twice. */
int rt_lattice_pick(const RtLattice *lattice, int least, int most);

/* The outline of the rectangle between two points; a straight line if they are in line. */
void rt_lattice_box(RtLattice *lattice, int x, int y, int other_x, int other_y);

/* Whether anything is drawn on the point. */
gboolean rt_lattice_has(const RtLattice *lattice, int x, int y);

/* What the drawing will ask of a player: its corners, junctions and ends, weighted. */
guint rt_lattice_get_load(const RtLattice *lattice);

/* Spaces the lattice's lines from `least` to `most` cells apart, and picks a corner or an end to
 * start on. The drawing must have one. */
RtPattern *rt_lattice_new_pattern(const RtLattice *lattice, int least, int most);
