/* An amount of money in a label. */
#pragma once

#include <gtk/gtk.h>

/* With `plus` it is a gain, which has a sign and a colour. */
void rt_money_label_show(GtkLabel *label, gint64 dollars, gboolean plus);
