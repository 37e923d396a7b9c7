/* The titles of maps and collections, which are also their names on disk. */
#pragma once

#include <glib.h>

#define RT_MAP_ENDING ".txt"

enum {
    RT_TITLE_MAX_BYTES = 200
};

/* Rejects a title that is empty, too long, not one line, or could name a path or a hidden file. */
gboolean rt_title_check(const char *title, GError **error);

/* Returns a new title that passes rt_title_check() and is as close to `text` as possible. */
char *rt_title_make_valid(const char *text);

/* Returns a new key that strcmp() sorts in natural order: 2 before 10, ignoring case and accents.
 * It does not depend on the locale, so a pack's maps have the same order on every computer. */
char *rt_title_order_key(const char *title);

/* Returns a new copy of the title without case or accents, for searching. */
char *rt_title_fold(const char *title);
