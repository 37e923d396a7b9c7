/* The panel of the casino table, which fills the window. It keeps a reference to its table. */
#pragma once

#include "input/gamepads.h"
#include "model/tables/casino-table.h"

#include <gtk/gtk.h>

#define RT_TYPE_CASINO_PANEL (rt_casino_panel_get_type())
G_DECLARE_FINAL_TYPE(RtCasinoPanel, rt_casino_panel, RT, CASINO_PANEL, GtkBox)

RtCasinoPanel *rt_casino_panel_new(RtCasinoTable *table, RtGamepads *pads);

/* The panel owns the group. The window must insert it as "casino" and add the action "leave". */
GActionGroup *rt_casino_panel_get_actions(RtCasinoPanel *panel);

GtkWidget *rt_casino_panel_get_default_focus(RtCasinoPanel *panel);

/* Opens the list of players. In a match it goes on to the next person instead. */
void rt_casino_panel_choose_player(RtCasinoPanel *panel);
