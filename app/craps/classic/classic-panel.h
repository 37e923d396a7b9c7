/* The panel of the classic craps table, in the left half of the window.
 *
 * Signal: "wanted", emitted before an action that needs the panel to be visible. */
#pragma once

#include "input/gamepads.h"
#include "model/run/alarm.h"
#include "model/tables/classic-table.h"
#include "shell/notices.h"

#define RT_TYPE_CLASSIC_PANEL (rt_classic_panel_get_type())
G_DECLARE_FINAL_TYPE(RtClassicPanel, rt_classic_panel, RT, CLASSIC_PANEL, GtkBox)

/* The panel keeps a reference to the table. `clock` times the dice animation. */
RtClassicPanel *rt_classic_panel_new(RtClassicTable *table, RtClock clock, RtGamepads *pads);

/* The panel owns both of these. The window must insert the action group as "craps". */
GActionGroup *rt_classic_panel_get_actions(RtClassicPanel *panel);
RtNotices *rt_classic_panel_get_notices(RtClassicPanel *panel);

/* A cramped panel shows the leaderboards only when they are asked for, to leave room for the dice.
 */
void rt_classic_panel_set_cramped(RtClassicPanel *panel, gboolean cramped);

/* The widget that should have the focus while the panel is alone in the window. */
GtkWidget *rt_classic_panel_get_default_focus(RtClassicPanel *panel);
