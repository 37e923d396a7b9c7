/* A written list of bets and rolls, played at an empty casino table with no limit on money. */
#pragma once

#include <glib.h>

/* Adds a row to `rows` for each roll: the gain so far, the dollars still staked, and the point.
 * It stops at the first line that it refuses. */
gboolean rt_roll_script_play(const char *text, GString *rows, GError **error);
