/* The left half of the window.
 *
 * Signal: "wanted", before an action that needs the panel to be seen. */
#pragma once

#include "model/run/alarm.h"
#include "model/tables/craps-table.h"
#include "shell/notices.h"

#define RT_TYPE_CRAPS_PANEL (rt_craps_panel_get_type())
G_DECLARE_FINAL_TYPE(RtCrapsPanel, rt_craps_panel, RT, CRAPS_PANEL, GtkBox)

/* The clock times the dice. */
RtCrapsPanel *rt_craps_panel_new(RtCrapsTable *table, RtClock clock);

/* Owned by the panel. The window must insert it as "craps". */
GActionGroup *rt_craps_panel_get_actions(RtCrapsPanel *panel);
RtNotices *rt_craps_panel_get_notices(RtCrapsPanel *panel);

/* Where the keys belong while the panel is alone in the window. */
GtkWidget *rt_craps_panel_get_home(RtCrapsPanel *panel);
