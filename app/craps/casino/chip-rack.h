/* The chips to choose from. Its buttons set the action "casino.chip" to "1", "2" and so on. */
#pragma once

#include <gtk/gtk.h>

#define RT_TYPE_CHIP_RACK (rt_chip_rack_get_type())
G_DECLARE_FINAL_TYPE(RtChipRack, rt_chip_rack, RT, CHIP_RACK, GtkBox)

/* What a screen reader calls the chip of that many dollars, as new text. */
char *rt_chip_rack_name(int dollars);
