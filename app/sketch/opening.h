/* The ways by which maps come into the game from outside, and go out to the clipboard and the
 * editor. What goes wrong is told in `notices`. */
#pragma once

#include "model/game/sketch-game.h"
#include "shell/dialogs.h"
#include "shell/notices.h"

/* One map, by its absolute path or its name, is played. Anything more is added to the library. */
void rt_opening_open(RtSketchGame *game, RtNotices *notices, const char *const *places);

/* Asks for maps and packs, or for a folder. */
GtkNativeDialog *rt_opening_choose(gpointer over, RtFileChoice choice);

/* Hands `found` the map whose code is in the clipboard's text, unless `notices` is destroyed first.
 */
typedef void (*RtFoundFunc)(gpointer owner, const RtMapEntry *entry);
void rt_opening_paste(RtNotices *notices, RtFoundFunc found, gpointer owner);

/* The same for the map that the image is traced to. */
void rt_opening_trace(const char *path, RtNotices *notices, RtFoundFunc found, gpointer owner);

/* Puts a line of words and a code on the clipboard. The run of `result` goes with it, unless that
 * is NULL or was practice. */
void rt_opening_copy(gpointer widget, RtOpenMap *map, const RtResult *result);

/* Starts the editor on the map, or with NULL on a new one. */
void rt_opening_edit(const RtStore *store, RtNotices *notices, const RtMapEntry *entry);
