/* The actions that start and end a match. */
#pragma once

#include "model/players/current-player.h"

#include <gtk/gtk.h>

/* Gives the window the group "match". The window must have the action "casino", whose state says
 * which table is shown, and the seat must outlive it. */
void rt_match_actions_add(GtkApplicationWindow *window, RtCurrentPlayer *current);
