/* What the window shows: both games, one of them, the casino table or a race. */
#pragma once

#include "input/gamepads.h"
#include "model/sketch/race.h"
#include "model/tables/casino-table.h"
#include "shell/notices.h"

#define RT_TYPE_PANELS (rt_panels_get_type())
G_DECLARE_FINAL_TYPE(RtPanels, rt_panels, RT, PANELS, GtkBox)

/* Gives the window the actions "win.view", "win.casino" and "win.player", and the groups "craps",
 * "casino", "match", "sketch" and "race". The casino table, the race and the gamepads
 * must outlive it. */
RtPanels *rt_panels_new(GtkApplicationWindow *window, RtCasinoTable *casino, RtRace *race,
                        RtGamepads *pads);

/* The table takes its share of a wide window. */
void rt_panels_fit(RtPanels *panels, int width);

RtNotices *rt_panels_get_notices(RtPanels *panels);

/* Where the keys belong now. */
GtkWidget *rt_panels_get_default_focus(RtPanels *panels);

/* Which bindings hold there. */
RtScope rt_panels_get_scopes(RtPanels *panels);

/* Reports a plain key that was pressed there. TRUE if it is to be ignored. */
gboolean rt_panels_swallows_key(RtPanels *panels, const RtKey *key);
