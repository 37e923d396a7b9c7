/* Routes keyboard and gamepad input to the panel that the window shows. */
#pragma once

#include "panels.h"

/* The window owns the router. */
void rt_input_router_install(GtkWindow *window, RtPanels *panels, RtGamepads *pads,
                             RtSyncedFile *preferences);

/* Handles a press or release as if the default focus had it. Returns FALSE for an unused key. */
gboolean rt_input_router_take_key(GtkWindow *window, RtKey key);
