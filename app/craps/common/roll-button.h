/* The roll button of both craps tables. If the roll is blocked, it offers to remove the blocker. */
#pragma once

#include "model/tables/turn.h"

#include <gtk/gtk.h>

/* Labels the button for the roll blocker. With none it says `roll`, or in a match who rolls. */
void rt_roll_button_show(GtkButton *button, const RtTurn *turn, const char *roll);

/* Does what the button offers for the turn's roll blocker, if anything. It never rolls. */
void rt_roll_button_activate(gpointer over, RtCurrentPlayer *current, const RtTurn *turn);
