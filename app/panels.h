/* What the window shows: both games, one of them, the casino table or a race. */
#pragma once

#include "input/bindings.h"
#include "model/game/casino-table.h"
#include "model/game/race.h"
#include "shell/notices.h"

#define RT_TYPE_PANELS (rt_panels_get_type())
G_DECLARE_FINAL_TYPE(RtPanels, rt_panels, RT, PANELS, GtkBox)

/* Gives the window the actions "win.view", "win.casino" and "win.player", and the groups "craps",
 * "casino", "match", "sketch" and "race". The casino table and the race must outlive it. */
RtPanels *rt_panels_new(GtkApplicationWindow *window, RtCasinoTable *casino, RtRace *race);

/* The table takes its share of a wide window. */
void rt_panels_fit(RtPanels *panels, int width);

RtNotices *rt_panels_get_notices(RtPanels *panels);

/* Where the keys belong now. */
GtkWidget *rt_panels_get_home(RtPanels *panels);

/* Deals with a key as if it was pressed at home. FALSE if it means nothing there. */
gboolean rt_panels_press(RtPanels *panels, const GdkEventKey *event);
