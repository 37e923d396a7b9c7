/* The two charts of a player's history. */
#pragma once

#include "model/players/accounts.h"

#include <gtk/gtk.h>

/* The latest balances as a line; nothing until the balance has changed. */
void rt_chart_balances(GtkWidget *area, cairo_t *cr, const RtAccount *account);

/* A bar for each sum rolled, with a mark where fair dice would put it. */
void rt_chart_sums(GtkWidget *area, cairo_t *cr, const RtHistory *history);

/* The same in new text, for a screen reader. */
char *rt_chart_describe_sums(const RtHistory *history);

gint64 rt_chart_count_rolls(const RtHistory *history);
