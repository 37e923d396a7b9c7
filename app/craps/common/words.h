/* Money and rolls as the panel says them. Each returns new text. */
#pragma once

#include "model/tables/classic-table.h"

/* "$42" or "−$5"; with `plus`, "+$42". */
char *rt_words_dollars(gint64 dollars, gboolean plus);

/* "$0.14", without a sign. */
char *rt_words_cents(gint64 cents);

/* The last roll. The game must have one. */
char *rt_words_dice(const RtGame *game);

/* The point or the outcome; empty before the first roll. */
char *rt_words_standing(const RtTableSnapshot *snapshot);

/* The chance of winning from here, what the game just ended has paid, or who has won the match. */
char *rt_words_odds(const RtTableSnapshot *snapshot);

/* How far a match has come; and whose turn it is, or who has won. */
char *rt_words_round(const RtMatch *match);
char *rt_words_turn(const RtMatch *match);
