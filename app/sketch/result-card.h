/* What a run came to, and the handle it is listed under.
 *
 * Signal: "typed" (const char *text), when the handle's field has changed. Enter there activates
 * "sketch.accept-handle". */
#pragma once

#include "model/game/sketch-game.h"

#include <gtk/gtk.h>

#define RT_TYPE_RESULT_CARD (rt_result_card_get_type())
G_DECLARE_FINAL_TYPE(RtResultCard, rt_result_card, RT, RESULT_CARD, GtkBox)

/* Copies what it needs. It may be called again, as par comes in, without harm to the handle. */
void rt_result_card_show(RtResultCard *card, const RtVerdict *verdict);

/* New text that sums the card up for a screen reader. */
char *rt_result_card_describe(RtResultCard *card);

/* Shows the handle: selected in its field if `asking`, else as plain text. */
void rt_result_card_set_handle(RtResultCard *card, const char *handle, gboolean asking);

/* Marks what was typed as wrong, and says what a handle is. */
void rt_result_card_refuse_handle(RtResultCard *card);

GtkWidget *rt_result_card_get_field(RtResultCard *card);
