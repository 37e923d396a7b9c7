/* Builds the text that describes the result of a save. The caller frees each string. */
#pragma once

#include "editor/model/document/open-file.h"

/* The topics of the notices that go by themselves: once more is drawn, and once the map is one
 * piece. */
#define RT_EMPTY_TOPIC "empty"
#define RT_PIECES_TOPIC "pieces"

/* Returns a warning if the save failed or the map is in pieces, or else NULL. */
char *rt_save_words_warning(const RtSaveReport *report);

/* Returns the message for a save that succeeded. */
char *rt_save_words_success(RtOpenFile *file, const RtSaveReport *report);
