/* Turns a drawing's filled shapes into their outlines, so that only strokes are left. */
#pragma once

#include "editor/model/image/cutout.h"

/* Changes the cutout's mask. `coarseness` is 1 at the default detail, and more closes wider gaps.
 */
void rt_hollow_out(const RtCutout *cutout, double coarseness);

/* Hollows out every area of the mask that is more than `depth` deep, leaving its edge. */
void rt_hollow_out_all(RtGrid *mask, float depth);
