/* The ways by which a map goes out of the game: to the clipboard, and to the editor. */
#pragma once

#include "model/sketch/result.h"
#include "shell/notices.h"

/* Puts a line of words and a code on the clipboard. The run of `result` goes with it, unless that
 * is NULL or was practice. */
void rt_sending_copy(gpointer widget, RtOpenMap *map, const RtResult *result);

/* Starts the editor on the map, or with NULL on a new one. A failure is told in `notices`. */
void rt_sending_edit(const RtStore *store, RtNotices *notices, const RtMapEntry *entry);
