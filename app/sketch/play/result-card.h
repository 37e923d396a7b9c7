/* The result card shows a run's score and player, and asks for the player's handle: the three
 * letters or digits that stand for them in the lists. */
#pragma once

#include "model/sketch/sketch-game.h"

#include <gtk/gtk.h>

#define RT_TYPE_RESULT_CARD (rt_result_card_get_type())
G_DECLARE_FINAL_TYPE(RtResultCard, rt_result_card, RT, RESULT_CARD, GtkBox)

/* The game must outlive the card. */
RtResultCard *rt_result_card_new(RtSketchGame *game);

/* Shows the game's result. Calling it again, as when par becomes known, keeps the typed handle. */
void rt_result_card_show(RtResultCard *card);

/* If the game is asking for a handle, fills the field and selects its text. */
void rt_result_card_show_question(RtResultCard *card);

/* Sets the Copy button's label to say whether the challenge is on the clipboard. */
void rt_result_card_show_copied(RtResultCard *card, gboolean copied);

/* Returns a summary of the card for a screen reader. The caller frees it. */
char *rt_result_card_describe(RtResultCard *card);

/* Returns TRUE if the focus is in the card's list of players, and so must not be moved. */
gboolean rt_result_card_is_choosing(RtResultCard *card);

GtkWidget *rt_result_card_get_field(RtResultCard *card);
