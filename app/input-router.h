/* Routes keyboard and gamepad input to the panel that the window shows. */
#pragma once

#include "panels.h"

typedef struct RtInputRouter RtInputRouter;

/* The window owns the router. The gamepads start after the window's first paint. */
RtInputRouter *rt_input_router_new(GtkWindow *window, RtPanels *panels, RtGamepads *pads,
                                   RtSyncedFile *preferences);

/* Handles a press or release as if the default focus had it. Returns FALSE for an unused key. */
gboolean rt_input_router_take_key(RtInputRouter *router, RtKey key);
