/* A match's round, turn and standings, with buttons for the actions "match.*". */
#pragma once

#include "model/craps/match.h"

#include <gtk/gtk.h>

#define RT_TYPE_STANDINGS (rt_standings_get_type())
G_DECLARE_FINAL_TYPE(RtStandings, rt_standings, RT, STANDINGS, GtkBox)

/* It hides if the match has no entrants. */
void rt_standings_show(RtStandings *standings, const RtMatch *match);

/* Lays it out as a low band, for the whole width of the window. */
void rt_standings_spread(RtStandings *standings);
