/* The right half of the window: Speed-Sketch. */
#pragma once

#include "input/keys.h"
#include "model/run/alarm.h"
#include "model/store/store.h"
#include "shell/notices.h"

#define RT_TYPE_SKETCH_PANEL (rt_sketch_panel_get_type())
G_DECLARE_FINAL_TYPE(RtSketchPanel, rt_sketch_panel, RT, SKETCH_PANEL, GtkBox)

RtSketchPanel *rt_sketch_panel_new(RtStore *store, RtClock clock);

/* Owned by the panel. The window must insert it as "sketch". */
GActionGroup *rt_sketch_panel_get_actions(RtSketchPanel *panel);
RtNotices *rt_sketch_panel_get_notices(RtSketchPanel *panel);

/* Where the keys belong: the canvas, or the handle's field while the card asks for it. */
GtkWidget *rt_sketch_panel_get_home(RtSketchPanel *panel);

/* Offers a plain key that was pressed at home. Returns whether the panel has dealt with it. */
gboolean rt_sketch_panel_take_key(RtSketchPanel *panel, const RtKey *key);

void rt_sketch_panel_play_file(RtSketchPanel *panel, const char *path);

/* Stops asking for the handle, and saves it if it has been typed in full. */
void rt_sketch_panel_settle_handle(RtSketchPanel *panel);
