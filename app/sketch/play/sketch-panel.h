/* The right half of the window: it shows the sketch game, and sends it commands. */
#pragma once

#include "input/gamepads.h"
#include "model/sketch/sketch-game.h"
#include "shell/notices.h"

#define RT_TYPE_SKETCH_PANEL (rt_sketch_panel_get_type())
G_DECLARE_FINAL_TYPE(RtSketchPanel, rt_sketch_panel, RT, SKETCH_PANEL, GtkBox)

/* The game and the gamepads must outlive the panel. */
RtSketchPanel *rt_sketch_panel_new(RtSketchGame *game, RtGamepads *pads);

/* Without the craps panel beside it, it has a dropdown of the players. */
void rt_sketch_panel_set_alone(RtSketchPanel *panel, gboolean alone);
void rt_sketch_panel_choose_player(RtSketchPanel *panel);

/* Owned by the panel. The window must insert it as "sketch". */
GActionGroup *rt_sketch_panel_get_actions(RtSketchPanel *panel);
RtNotices *rt_sketch_panel_get_notices(RtSketchPanel *panel);

/* Where the keys belong: the canvas, or the handle's field while the card asks for it. */
GtkWidget *rt_sketch_panel_get_default_focus(RtSketchPanel *panel);

/* Which bindings hold there now. */
RtScope rt_sketch_panel_get_scope(RtSketchPanel *panel);

/* Reports a plain key that was pressed at home. TRUE if it is to be ignored. */
gboolean rt_sketch_panel_swallows_key(RtSketchPanel *panel, const RtKey *key);
