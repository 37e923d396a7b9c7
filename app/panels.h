/* What the window shows: both games, one of them, the casino table or a race. */
#pragma once

#include "input/gamepads.h"
#include "model/sketch/race.h"
#include "model/tables/casino-table.h"
#include "shell/notices.h"

#define RT_TYPE_PANELS (rt_panels_get_type())
G_DECLARE_FINAL_TYPE(RtPanels, rt_panels, RT, PANELS, GtkBox)

/* Adds the actions "win.view", "win.casino" and "win.player" to the window, and the groups "craps",
 * "casino", "match", "sketch" and "race". `casino`, `race` and `pads` must outlive the window. */
RtPanels *rt_panels_new(GtkApplicationWindow *window, RtCasinoTable *casino, RtRace *race,
                        RtGamepads *pads);

/* Sizes the classic craps panel to suit a window of that size. */
void rt_panels_fit(RtPanels *panels, GtkRequisition window);

RtNotices *rt_panels_get_notices(RtPanels *panels);

/* Returns the widget that should have the keyboard focus in the current view. */
GtkWidget *rt_panels_get_default_focus(RtPanels *panels);

/* Returns the scopes of the key bindings that apply while the default focus has the keyboard. */
RtScope rt_panels_get_scopes(RtPanels *panels);

gboolean rt_panels_is_race_being_run(RtPanels *panels);

/* Reports the press of a plain key (see RtKey). Returns TRUE if the key must be ignored. */
gboolean rt_panels_ignores_key(RtPanels *panels, const RtKey *key);
