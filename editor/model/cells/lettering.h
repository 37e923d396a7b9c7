/* Words as cells, in one piece. */
#pragma once

#include "model/map/grid.h"

typedef enum {
    RT_LETTERS_SMALL,
    RT_LETTERS_MEDIUM,
    RT_LETTERS_LARGE,
    RT_N_LETTER_SIZES
} RtLetterSize;

/* A new grid at (0, 0) with the text in capitals, standing on an underline. Latin is in the
 * editor's own letters; any other text is traced from the desktop's fonts. It is NULL, without an
 * error, for blank text. Text that is wider than a map, or that no font has, is refused. */
RtGrid *rt_lettering_write(const char *text, RtLetterSize size, GError **error);
