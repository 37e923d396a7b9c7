/* The solver's view of a map: numbered cells, and walks as counts of edge crossings. */
#pragma once

#include "model/map/grid.h"

typedef enum {
    RT_FIELD_WALL,
    RT_FIELD_OPTIONAL,
    RT_FIELD_REQUIRED
} RtFieldKind;

/* A border of walls surrounds the cells, so a step from any of them stays inside the array. */
typedef struct {
    guint8 *kind;
    int size;
    int step[RT_MOVE_NONE];
    int start; /* always required */
} RtField;

/* The piece of `open` that holds `start`. Cells set in `visited` (or NULL) are optional. */
RtField rt_field_new(const RtGrid *open, const RtGrid *visited, RtCell start);
void rt_field_clear(RtField *field);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RtField, rt_field_clear)

int rt_field_degree(const RtField *field, int cell);

/* No walk is shorter than this, for every move changes colour on a chequerboard. */
int rt_field_chequer_bound(const RtField *field);

/* Crossings are arrays of 2 × size counts. This is the index of the edge that a move crosses. */
static inline int rt_field_edge(const RtField *field, int cell, RtMove move)
{
    const int upper_left =
        move == RT_MOVE_UP || move == RT_MOVE_LEFT ? cell + field->step[move] : cell;
    return 2 * upper_left + (move == RT_MOVE_UP || move == RT_MOVE_DOWN);
}

guint8 *rt_field_new_crossings(const RtField *field);

/* The dead ends of a field. A walk goes in and out of each, except the one it ends in. */
typedef struct {
    guint8 *crossings;
    int moves;  /* with every one walked in and out */
    int *depth; /* by cell: the moves saved by ending in the deepest one that hangs there */
    int deepest;
} RtDeadEnds;

/* Cuts the dead ends off the field, which keeps only its loops and the ways between them. */
RtDeadEnds rt_field_cut_dead_ends(RtField *field);
void rt_spurs_clear(RtDeadEnds *dead_ends);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RtDeadEnds, rt_spurs_clear)

/* The new move string of a walk over the cut field and its spurs. Uses up `crossings`. */
char *rt_field_route(const RtField *field, const RtDeadEnds *dead_ends, guint8 *crossings);
