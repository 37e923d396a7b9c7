/* Takes keys and gamepads to whatever the window shows. */
#pragma once

#include "panels.h"

typedef struct RtInputRouter RtInputRouter;

/* The window owns the result. The gamepads are started after its first paint. */
RtInputRouter *rt_input_router_new(GtkWindow *window, RtPanels *panels, RtGamepads *pads,
                                   RtSyncedFile *preferences);

/* Deals with a key as if it went down or up at home. FALSE if it means nothing there. */
gboolean rt_input_router_take_key(RtInputRouter *router, RtKey key);
