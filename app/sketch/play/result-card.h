/* What the sketch game's run came to, whose it is, and the question for their handle. */
#pragma once

#include "model/sketch/sketch-game.h"

#include <gtk/gtk.h>

#define RT_TYPE_RESULT_CARD (rt_result_card_get_type())
G_DECLARE_FINAL_TYPE(RtResultCard, rt_result_card, RT, RESULT_CARD, GtkBox)

/* The game must outlive the card. */
RtResultCard *rt_result_card_new(RtSketchGame *game);

/* Shows the game's result. It may be called again, as par comes in, without harm to the handle. */
void rt_result_card_show(RtResultCard *card);

/* Shows the handle's field, with the handle selected, if the game is asking; else hides it. */
void rt_result_card_show_question(RtResultCard *card);

/* Whether its challenge is on the clipboard. */
void rt_result_card_show_copied(RtResultCard *card, gboolean copied);

/* New text that sums the card up for a screen reader. */
char *rt_result_card_describe(RtResultCard *card);

/* Whether the keyboard is in its list of players, and is to stay there. */
gboolean rt_result_card_is_choosing(RtResultCard *card);

GtkWidget *rt_result_card_get_field(RtResultCard *card);
