/* Turns a drawing's filled shapes into their outlines, so that only strokes are left. */
#pragma once

#include "editor/model/image/cutout.h"

/* With `all`, whatever is broad enough to have an outline counts as filled. */
void rt_hollow_out(const RtCutout *cutout, gboolean all, double coarseness);
