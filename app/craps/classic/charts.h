/* The two charts of a player's history. Each is a handler for a widget's "draw" signal. */
#pragma once

#include "model/players/accounts.h"

#include <gtk/gtk.h>

/* Draws the latest balances as a line. Draws nothing until the balance has changed. */
gboolean rt_chart_balances(GtkWidget *area, cairo_t *cr, const RtAccount *account);

/* Draws a bar for each sum rolled, with a mark at the count that fair dice would give. */
gboolean rt_chart_sums(GtkWidget *area, cairo_t *cr, const RtHistory *history);

/* Describes that chart for a screen reader. The caller frees the text. */
char *rt_chart_describe_sums(const RtHistory *history);

gint64 rt_chart_count_rolls(const RtHistory *history);
