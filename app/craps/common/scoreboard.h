/* A match's round, turn and standings, with buttons for the actions "match.*". */
#pragma once

#include "model/craps/match.h"

#include <gtk/gtk.h>

#define RT_TYPE_SCOREBOARD (rt_scoreboard_get_type())
G_DECLARE_FINAL_TYPE(RtScoreboard, rt_scoreboard, RT, SCOREBOARD, GtkBox)

/* The scoreboard hides itself if the match has no entrants. */
void rt_scoreboard_show(RtScoreboard *standings, const RtMatch *match);

/* Switches to a wide, short layout for the whole window. Call it before showing a match. */
void rt_scoreboard_spread(RtScoreboard *standings);
