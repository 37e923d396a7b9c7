/* An RtCard is the model of the card that shows a run's result and may ask for a first handle. */
#pragma once

#include "model/sketch/result.h"

typedef struct RtCard RtCard;

/* Takes ownership of the result. The card asks if the run enters the all-time top ten, and its
 * player has no handle. */
RtCard *rt_card_new(RtStore *store, RtResult *result);

/* Calls rt_card_accept_handle() first. */
void rt_card_free(RtCard *card);

RtResult *rt_card_get_result(const RtCard *card);
gboolean rt_card_is_asking(const RtCard *card);

/* Whether the player has no handle, so that the one on the run is only a suggestion. */
gboolean rt_card_suggests_handle(const RtCard *card);

/* Starts to ask. The suggested handle is saved at once, so a player is asked only once. */
void rt_card_ask(RtCard *card);

/* Tells the card the text in the handle field. */
void rt_card_type(RtCard *card, const char *typed);

/* Saves the typed handle. If it is invalid or taken, fails and goes on asking. */
gboolean rt_card_accept(RtCard *card, GError **error);

/* Both stop asking. The first saves the typed handle if it is valid; the second discards it. */
void rt_card_accept_handle(RtCard *card);
void rt_card_keep(RtCard *card);

/* Credits the run to another player, who may then be asked for a handle. */
void rt_card_credit(RtCard *card, const char *player);
