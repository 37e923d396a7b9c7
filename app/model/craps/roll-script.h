/* Plays lines like "bet pass 10" and "roll 3 4" at an empty casino table with unlimited money. */
#pragma once

#include <glib.h>

/* Appends a row to `rows` for each roll: the gain so far, the dollars still staked, and the point.
 * Stops with an error at the first invalid line. */
gboolean rt_roll_script_play(const char *text, GString *rows, GError **error);
