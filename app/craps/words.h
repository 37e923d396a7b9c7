/* Money and rolls as the panel says them. Each returns new text. */
#pragma once

#include "model/game/craps-table.h"

/* "$42" or "−$5"; with `plus`, "+$42". */
char *rt_words_dollars(gint64 dollars, gboolean plus);

/* The last roll. The game must have one. */
char *rt_words_dice(const RtGame *game);

/* The point or the outcome; empty before the first roll. */
char *rt_words_standing(const RtScene *scene);

/* The chance of winning from here, or what the game just ended has paid. */
char *rt_words_odds(const RtScene *scene);
