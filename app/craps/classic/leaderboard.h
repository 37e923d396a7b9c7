/* A list of the top five players, by balance or by gain. */
#pragma once

#include "model/craps/roster.h"

#include <gtk/gtk.h>

#define RT_TYPE_LEADERBOARD (rt_leaderboard_get_type())
G_DECLARE_FINAL_TYPE(RtLeaderboard, rt_leaderboard, RT, LEADERBOARD, GtkBox)

/* Sets the name that screen readers give the list. */
void rt_leaderboard_set_title(RtLeaderboard *board, const char *title);

void rt_leaderboard_focus(RtLeaderboard *board);

/* Shows the list, and highlights the row of `player` if there is one. */
void rt_leaderboard_show(RtLeaderboard *board, const RtTopFive *top, RtRankBy by,
                         const char *player);
