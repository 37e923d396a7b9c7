/* Brings maps into the game from files, images and the clipboard. Errors appear in `notices`. */
#pragma once

#include "model/sketch/sketch-game.h"
#include "shell/dialogs.h"
#include "shell/notices.h"

/* Plays a single map or image, given by absolute path, or a map given by name. Several paths, a
 * folder or a pack are added to the library instead. */
void rt_opening_open(RtSketchGame *game, RtNotices *notices, const char *const *locations);

/* Shows a file chooser for maps, packs and images, or for a folder, over the window of `over`. */
GtkDialog *rt_opening_choose(gpointer over, RtFileChoice choice);

/* Calls `found` with the map whose code is on the clipboard, unless `notices` is destroyed first.
 * The entry is only borrowed for the call. */
typedef void (*RtFoundFunc)(gpointer owner, const RtMapEntry *entry);
void rt_opening_paste(RtNotices *notices, RtFoundFunc found, gpointer owner);

/* Turns the image at `path` into a map, and calls `found` as rt_opening_paste() does. */
void rt_opening_trace(const char *path, RtNotices *notices, RtFoundFunc found, gpointer owner);
