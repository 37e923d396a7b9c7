/* An amount of money in a label. */
#pragma once

#include <gtk/gtk.h>

/* With `plus`, the amount is shown as a gain or a loss, with a sign and a colour. */
void rt_money_label_show(GtkLabel *label, gint64 dollars, gboolean plus);
