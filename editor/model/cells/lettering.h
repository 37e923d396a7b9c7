/* Turns text into cells that form one connected piece. */
#pragma once

#include "model/map/grid.h"

typedef enum {
    RT_LETTERS_SMALL,
    RT_LETTERS_MEDIUM,
    RT_LETTERS_LARGE,
    RT_N_LETTER_SIZES
} RtLetterSize;

/* Returns a new grid at (0, 0) with the text in underlined capitals. It uses the built-in font if
 * that has every character, and otherwise traces a desktop font. Blank text gives NULL without an
 * error. Text that is wider than a map, or that no font has, gives NULL and an error. */
RtGrid *rt_lettering_write(const char *text, RtLetterSize size, GError **error);
