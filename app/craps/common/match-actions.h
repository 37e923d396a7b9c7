/* The actions that start and end a match. */
#pragma once

#include "model/players/current-player.h"

#include <gtk/gtk.h>

/* Adds the action group "match" to the window. The window must have the action "casino", whose
 * state says which table is shown. `current` must outlive the window. */
void rt_match_actions_add(GtkApplicationWindow *window, RtCurrentPlayer *current);
