/* What a save came to, in words. */
#pragma once

#include "editor/model/document/open-file.h"

/* New text for a save that failed or left the map in pieces; else NULL. */
char *rt_save_words_warning(const RtSaveReport *report);

/* New text for a save that did not fail. */
char *rt_save_words_news(RtOpenFile *file, const RtSaveReport *report);
