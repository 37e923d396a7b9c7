/* The buttons that choose a chip. They set the action "casino.chip" to "1", "2" and so on. */
#pragma once

#include <gtk/gtk.h>

void rt_chip_rack_fill(GtkContainer *rack);

/* Returns the name of a chip for tooltips and screen readers. The caller frees it. */
char *rt_chip_rack_name(int dollars);
