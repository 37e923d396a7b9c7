/* The buttons that choose a chip. They set the action "casino.chip" to "1", "2" and so on. */
#pragma once

#include <gtk/gtk.h>

#define RT_TYPE_CHIP_RACK (rt_chip_rack_get_type())
G_DECLARE_FINAL_TYPE(RtChipRack, rt_chip_rack, RT, CHIP_RACK, GtkBox)

/* Returns the name of a chip for tooltips and screen readers. The caller frees it. */
char *rt_chip_rack_name(int dollars);
