/* The titles of maps and collections, which are also their names on disk. */
#pragma once

#include <glib.h>

#define RT_MAP_ENDING ".txt"

enum {
    RT_TITLE_MAX_BYTES = 200
};

/* Refuses a title that could name a path or a hidden file, or could not be shown on one line. */
gboolean rt_title_check(const char *title, GError **error);

/* A new title that passes the check, as like `text` as can be. */
char *rt_title_mend(const char *text);

/* New text that strcmp() sorts in natural order: 2 before 10, whatever the case and the accents.
 * The locale has no say, so a pack's maps are in the same order in every home. */
char *rt_title_order_key(const char *title);

/* New text for finding one title in another, whatever the case and the accents. */
char *rt_title_fold(const char *title);
