/* One player in the Players dialog. Its buttons activate the "players" actions with the name. */
#pragma once

#include "model/craps/roster.h"

#include <gtk/gtk.h>

#define RT_TYPE_PLAYER_ROW (rt_player_row_get_type())
G_DECLARE_FINAL_TYPE(RtPlayerRow, rt_player_row, RT, PLAYER_ROW, GtkBox)

void rt_player_row_show(RtPlayerRow *row, const RtPlayer *player, const char *handle);
