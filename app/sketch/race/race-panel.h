/* The whole window during a race: it shows the race, whose actions its buttons activate. */
#pragma once

#include "input/gamepads.h"

#include <gtk/gtk.h>

#define RT_TYPE_RACE_PANEL (rt_race_panel_get_type())
G_DECLARE_FINAL_TYPE(RtRacePanel, rt_race_panel, RT, RACE_PANEL, GtkBox)

/* The race must outlive the panel. */
RtRacePanel *rt_race_panel_new(RtRace *race, RtGamepads *pads);

/* The widget that takes both racers' keys. */
GtkWidget *rt_race_panel_get_default_focus(RtRacePanel *panel);
