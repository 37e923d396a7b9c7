/* Takes keys and gamepads to whatever the window shows. */
#pragma once

#include "panels.h"

typedef struct RtHands RtHands;

/* The window owns the result. The gamepads are started after its first paint. */
RtHands *rt_hands_new(GtkWindow *window, RtPanels *panels, RtGamepads *pads,
                      RtSyncedFile *preferences);

/* Deals with a key as if it went down or up at home. FALSE if it means nothing there. */
gboolean rt_hands_take_key(RtHands *hands, RtKey key);
