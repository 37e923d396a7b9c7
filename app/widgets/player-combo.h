/* A dropdown of the players.
 *
 * Signal: "chosen" (const char *name), when the user picks one. */
#pragma once

#include "model/craps/roster.h"

#include <gtk/gtk.h>

#define RT_TYPE_PLAYER_COMBO (rt_player_combo_get_type())
G_DECLARE_FINAL_TYPE(RtPlayerCombo, rt_player_combo, RT, PLAYER_COMBO, GtkBox)

void rt_player_combo_show(RtPlayerCombo *combo, const RtRoster *roster, const char *chosen);

/* Sets what a screen reader calls the dropdown. The default is "Player". */
void rt_player_combo_set_purpose(RtPlayerCombo *combo, const char *purpose);
void rt_player_combo_open(RtPlayerCombo *combo);

/* The chosen player's name, or "" if there is none. The string is interned: do not free it. */
const char *rt_player_combo_get(RtPlayerCombo *combo);
