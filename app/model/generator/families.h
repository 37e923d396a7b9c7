/* The families of design that the generator draws. Any change here changes released maps. */
#pragma once

#include "model/generator/lattice.h"

typedef enum {
    RT_FAMILY_EMBLEM,
    RT_FAMILY_KNOT,
    RT_FAMILY_STREETS,
    RT_FAMILY_MEDALLION,
    RT_FAMILY_TREE,
    RT_N_FAMILIES
} RtFamily;

/* Draws on an empty lattice, out to about `reach` points from the middle. `reach` is from 3 to 6.
 * The drawing may come out in several pieces. */
void rt_family_draw(RtFamily family, RtLattice *lattice, int reach);
