/* A result as it is put to its player: whose it is, and the question for a first handle. */
#pragma once

#include "model/sketch/result.h"

typedef struct RtCard RtCard;

/* Takes the result. It asks if that makes a top ten and its player has no handle. The one on offer
 * becomes theirs at once, so they are asked this once whatever follows. */
RtCard *rt_card_new(RtStore *store, RtResult *result);

/* Settles the question first. */
void rt_card_free(RtCard *card);

RtResult *rt_card_get_result(const RtCard *card);
gboolean rt_card_is_asking(const RtCard *card);

/* What stands in the handle's field. */
void rt_card_type(RtCard *card, const char *typed);

/* Takes what was typed, or refuses it and goes on asking. */
gboolean rt_card_accept(RtCard *card, GError **error);

/* Each ends the question: with what was typed if that will do, or with the handle on offer. */
void rt_card_settle(RtCard *card);
void rt_card_keep(RtCard *card);

/* Makes the run another player's, who may be asked in turn. */
void rt_card_credit(RtCard *card, const char *player);
