/* The ways by which maps come into the game from outside. What goes wrong is
 * told in `notices`. */
#pragma once

#include "model/sketch/sketch-game.h"
#include "shell/dialogs.h"
#include "shell/notices.h"

/* One map, by its absolute path or its name, is played. Anything more is added to the library. */
void rt_opening_open(RtSketchGame *game, RtNotices *notices, const char *const *places);

/* Asks for maps and packs, or for a folder. */
GtkNativeDialog *rt_opening_choose(gpointer over, RtFileChoice choice);

/* Hands `found` the map whose code is on the clipboard, unless `notices` is destroyed first. */
typedef void (*RtFoundFunc)(gpointer owner, const RtMapEntry *entry);
void rt_opening_paste(RtNotices *notices, RtFoundFunc found, gpointer owner);

/* The same for the map that the image is traced to. */
void rt_opening_trace(const char *path, RtNotices *notices, RtFoundFunc found, gpointer owner);
