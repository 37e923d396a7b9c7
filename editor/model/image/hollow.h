/* Turns a drawing's filled shapes into their outlines, so that only strokes are left. */
#pragma once

#include "editor/model/image/cutout.h"

/* Changes the cutout's mask. With `all`, any stroke wide enough for an outline counts as filled. */
void rt_hollow_out(const RtCutout *cutout, gboolean all, double coarseness);
