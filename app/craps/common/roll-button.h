/* The big button of either table, which always does the one thing that leads on. */
#pragma once

#include "model/tables/turn.h"

#include <gtk/gtk.h>

/* Labels the button for the turn's hitch. Without one it says `roll`, or in a match for whom. */
void rt_roll_button_show(GtkButton *button, const RtTurn *turn, const char *roll);

/* Does what the button offers for that hitch, if anything. */
void rt_roll_button_activate(gpointer over, RtCurrentPlayer *current, const RtTurn *turn);
