/* The format of trace.txt and every other map file: a list of coordinate pairs, or a picture. */
#pragma once

#include "model/io/format.h"
#include "model/map/pattern.h"

/* This format's value is an RtPattern. A missing file gives rt_pattern_new_square(). */
extern const RtFormat rt_map_format;
