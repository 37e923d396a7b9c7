/* The right half of the window, which shows the sketch game and sends it commands. */
#pragma once

#include "input/gamepads.h"
#include "model/sketch/sketch-game.h"
#include "shell/notices.h"

#define RT_TYPE_SKETCH_PANEL (rt_sketch_panel_get_type())
G_DECLARE_FINAL_TYPE(RtSketchPanel, rt_sketch_panel, RT, SKETCH_PANEL, GtkBox)

/* The game and the gamepads must outlive the panel. */
RtSketchPanel *rt_sketch_panel_new(RtSketchGame *game, RtGamepads *pads);

/* `alone` means that the craps panel is hidden, so this panel shows its own list of players. */
void rt_sketch_panel_set_alone(RtSketchPanel *panel, gboolean alone);
void rt_sketch_panel_choose_player(RtSketchPanel *panel);

/* The panel owns both of these. The window must insert the action group as "sketch". */
GActionGroup *rt_sketch_panel_get_actions(RtSketchPanel *panel);
RtNotices *rt_sketch_panel_get_notices(RtSketchPanel *panel);

/* Returns the widget that should have the focus: the canvas, or the handle field while it shows. */
GtkWidget *rt_sketch_panel_get_default_focus(RtSketchPanel *panel);

/* Returns the scope of the key bindings that apply now at the default focus. */
RtScope rt_sketch_panel_get_scope(RtSketchPanel *panel);

/* Call this for each plain key pressed at the default focus. It returns TRUE to ignore the key. */
gboolean rt_sketch_panel_ignores_key(RtSketchPanel *panel, const RtKey *key);
