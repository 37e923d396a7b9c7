/* A dropdown of the players.
 *
 * Signals: "chosen" (const char *name), when the user picks a player, "other-chosen" (int index)
 * for a row above them, and "last-row-chosen". */
#pragma once

#include "model/craps/roster.h"

#include <gtk/gtk.h>

#define RT_TYPE_PLAYER_COMBO (rt_player_combo_get_type())
G_DECLARE_FINAL_TYPE(RtPlayerCombo, rt_player_combo, RT, PLAYER_COMBO, GtkBox)

void rt_player_combo_show(RtPlayerCombo *combo, const RtRoster *roster, const char *chosen);

/* Lists choices that are not players, above the players. Call it before anything is shown. */
void rt_player_combo_set_others(RtPlayerCombo *combo, const char *const *titles);
void rt_player_combo_show_other(RtPlayerCombo *combo, const RtRoster *roster, int index);

/* Adds a row below the players, which never stays chosen. `title` is borrowed. Call it before
 * anything is shown. */
void rt_player_combo_set_last_row(RtPlayerCombo *combo, const char *title);

/* Sets what a screen reader calls the dropdown. The default is "Player". */
void rt_player_combo_set_purpose(RtPlayerCombo *combo, const char *purpose);
void rt_player_combo_open(RtPlayerCombo *combo);

/* The chosen player's name, or "" if there is none. The string is interned: do not free it. */
const char *rt_player_combo_get(RtPlayerCombo *combo);

/* Returns the purpose and the choice, as in "Player: Emma". The caller frees it. */
char *rt_player_combo_describe(RtPlayerCombo *combo);
