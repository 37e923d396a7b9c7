/* The panel that fills the window during a race. Its buttons activate the "race" actions. */
#pragma once

#include "input/gamepads.h"

#define RT_TYPE_RACE_PANEL (rt_race_panel_get_type())
G_DECLARE_FINAL_TYPE(RtRacePanel, rt_race_panel, RT, RACE_PANEL, GtkBox)

/* The race and the gamepads must outlive the panel. */
RtRacePanel *rt_race_panel_new(RtRace *race, RtGamepads *pads);

/* Returns the widget that must have the keyboard focus for both racers' keys to work. */
GtkWidget *rt_race_panel_get_default_focus(RtRacePanel *panel);
