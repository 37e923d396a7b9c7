/* Makes other people's text safe to show among our own words. */
#pragma once

#include <glib.h>

/* Returns a new copy of the UTF-8 text without direction marks, such as U+202E, which would reverse
 * the words after them. Letters of any script keep their own direction. */
char *rt_shown_text(const char *text);
