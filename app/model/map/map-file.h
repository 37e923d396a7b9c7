/* trace.txt and every other map file. */
#pragma once

#include "model/io/format.h"
#include "model/map/pattern.h"

/* Its values are RtPattern; the fresh one is the square. */
extern const RtFormat rt_map_format;
