/* Removes the printed lines of ruled and squared paper from a picture's ink. */
#pragma once

#include "model/map/grid.h"

/* Returns the amount of ink up to which anything that is left may still be a printed line. That is
 * 0 if the paper has none, and the amounts are then unchanged. */
int rt_printed_lines_erase(RtGrid *amounts);
