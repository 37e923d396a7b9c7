/* A field is the solver's form of a map: an array of cells, with an edge between neighbours. The
 * solver describes a walk by its "crossings", which count how often it crosses each edge. */
#pragma once

#include "model/map/grid.h"

typedef enum {
    RT_FIELD_WALL,
    RT_FIELD_OPTIONAL, /* a walk may pass through the cell, but need not */
    RT_FIELD_REQUIRED
} RtFieldKind;

/* A border of walls surrounds the cells, so a step from any of them stays inside the array. */
typedef struct {
    guint8 *kind; /* an RtFieldKind for each cell, row by row */
    int size;
    int step[RT_MOVE_NONE]; /* what each move adds to a cell's index */
    int start;              /* always required */
} RtField;

/* Takes the connected part of `open` around `start`. Cells in `visited` (or NULL) are optional. */
RtField rt_field_new(const RtGrid *open, const RtGrid *visited, RtCell start);
void rt_field_clear(RtField *field);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RtField, rt_field_clear)

int rt_field_degree(const RtField *field, int cell);

/* Returns a lower bound on a walk's length, from the fact that moves alternate chequer colours. */
int rt_field_chequer_bound(const RtField *field);

/* Returns the index of the edge that a move crosses, in a crossings array of 2 × size counts. */
static inline int rt_field_edge(const RtField *field, int cell, RtMove move)
{
    const int upper_left =
        move == RT_MOVE_UP || move == RT_MOVE_LEFT ? cell + field->step[move] : cell;
    return 2 * upper_left + (move == RT_MOVE_UP || move == RT_MOVE_DOWN);
}

guint8 *rt_field_new_crossings(const RtField *field);

/* The dead ends of a field. A walk goes in and out of each, except the one that it ends in. */
typedef struct {
    guint8 *crossings;
    int moves;  /* the moves needed to walk in and out of all of them */
    int *depth; /* by cell: the moves saved by ending in the deepest dead end that starts there */
    int deepest;
} RtDeadEnds;

/* Removes the dead ends from the field, leaving only its loops and the paths between them. */
RtDeadEnds rt_field_cut_dead_ends(RtField *field);
void rt_dead_ends_clear(RtDeadEnds *dead_ends);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RtDeadEnds, rt_dead_ends_clear)

/* Returns the walk's moves, dead ends included, for the caller to free. Overwrites `crossings`. */
char *rt_field_route(const RtField *field, const RtDeadEnds *dead_ends, guint8 *crossings);
