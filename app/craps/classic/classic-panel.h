/* The left half of the window.
 *
 * Signal: "wanted", before an action that needs the panel to be seen. */
#pragma once

#include "model/run/alarm.h"
#include "model/tables/classic-table.h"
#include "shell/notices.h"

#define RT_TYPE_CLASSIC_PANEL (rt_classic_panel_get_type())
G_DECLARE_FINAL_TYPE(RtClassicPanel, rt_classic_panel, RT, CLASSIC_PANEL, GtkBox)

/* The clock times the dice. */
RtClassicPanel *rt_classic_panel_new(RtClassicTable *table, RtClock clock);

/* Owned by the panel. The window must insert it as "craps". */
GActionGroup *rt_classic_panel_get_actions(RtClassicPanel *panel);
RtNotices *rt_classic_panel_get_notices(RtClassicPanel *panel);

/* Where the keys belong while the panel is alone in the window. */
GtkWidget *rt_classic_panel_get_default_focus(RtClassicPanel *panel);
