/* Sends a map out of the game, to the clipboard or to the editor. */
#pragma once

#include "model/sketch/result.h"
#include "shell/notices.h"

/* Copies a short message and the map's code to the clipboard. The code includes the run of
 * `result`, unless `result` is NULL or the run was practice. */
void rt_sending_copy(gpointer widget, const RtStore *store, RtOpenMap *map, const RtResult *result);

/* Starts the editor on the map, or on a new one if `entry` is NULL. Errors appear in `notices`. */
void rt_sending_edit(const RtStore *store, RtNotices *notices, const RtMapEntry *entry);
