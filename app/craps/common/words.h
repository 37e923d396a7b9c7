/* Text for money, rolls and matches. The caller frees every `char *`. */
#pragma once

#include "model/tables/classic-table.h"

#include <gtk/gtk.h>

/* "$42" or "−$5"; with `plus`, "+$42". */
char *rt_words_dollars(gint64 dollars, gboolean plus);

/* Shows that text in a label. With `plus`, it also has the colour of a gain or a loss. */
void rt_words_show_dollars(GtkLabel *label, gint64 dollars, gboolean plus);

/* "$0.14", without a sign. */
char *rt_words_cents(gint64 cents);

/* States a player's balance and gain. */
char *rt_words_money(const RtPlayer *player);

/* Describes the last roll. The game must have at least one. */
char *rt_words_dice(const RtGame *game);

/* States the point or the game's outcome. The text is empty before the first roll. */
char *rt_words_game_state(const RtTableSnapshot *snapshot);

/* States the chance of winning, or what the finished game paid, or who has won the match. */
char *rt_words_odds(const RtTableSnapshot *snapshot);

/* The first names the match's round. The second says whose turn it is, or who has won. */
char *rt_words_round(const RtMatch *match);
char *rt_words_turn(const RtMatch *match);

/* Returns the name of a person or a computer player. Do not free it. */
const char *rt_words_seat(const RtSeat *seat);

/* Appends a sentence, with a space before it if the text has begun. An empty one adds nothing. */
void rt_words_add(GString *text, const char *format, ...) G_GNUC_PRINTF(2, 3);
