/* One of the two top fives. */
#pragma once

#include "model/craps/roster.h"

#include <gtk/gtk.h>

#define RT_TYPE_LEADERBOARD (rt_leaderboard_get_type())
G_DECLARE_FINAL_TYPE(RtLeaderboard, rt_leaderboard, RT, LEADERBOARD, GtkBox)

/* For screen readers. The text must outlive the board. */
void rt_leaderboard_set_title(RtLeaderboard *board, const char *title);

void rt_leaderboard_focus(RtLeaderboard *board);

/* Marks the row of `player`, if it has one. */
void rt_leaderboard_show(RtLeaderboard *board, const RtTopFive *top, RtRankBy by,
                         const char *player);
