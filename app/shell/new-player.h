/* Asks for a new player's name. */
#pragma once

#include "model/store/store.h"
#include "shell/text-dialog.h"
#include "widgets/player-combo.h"

/* `add` is to add the player. */
void rt_new_player_ask(gpointer over, const RtStore *store, RtTextFunc add, gpointer data);

/* Ends the dropdown with "New Player…". The dropdown then emits "chosen" for the newcomer. */
void rt_new_player_offer(RtPlayerCombo *combo, RtStore *store);
