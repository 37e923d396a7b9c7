/* Builds the text that describes the result of a save. The caller frees each string. */
#pragma once

#include "editor/model/document/open-file.h"

/* Returns a warning if the save failed or the map is in pieces, or else NULL. */
char *rt_save_words_warning(const RtSaveReport *report);

/* Returns the message for a save that succeeded. */
char *rt_save_words_success(RtOpenFile *file, const RtSaveReport *report);
