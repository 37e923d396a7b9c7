/* One of the two knobs that turn with the cursor. */
#pragma once

#include <gtk/gtk.h>

#define RT_TYPE_KNOB (rt_knob_get_type())
G_DECLARE_FINAL_TYPE(RtKnob, rt_knob, RT, KNOB, GtkDrawingArea)

/* `cells` is the cursor's column or row. */
void rt_knob_turn_to(RtKnob *knob, double cells);
