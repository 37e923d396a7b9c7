/* The splash screen covers the board before a run: the game's name, a map's picture, and buttons.
 */
#pragma once

#include "input/gamepads.h"
#include "model/sketch/sketch-game.h"

#include <gtk/gtk.h>

#define RT_TYPE_SPLASH (rt_splash_get_type())
G_DECLARE_FINAL_TYPE(RtSplash, rt_splash, RT, SPLASH, GtkBox)

/* The game and the pads must outlive the widget. */
RtSplash *rt_splash_new(RtSketchGame *game, RtGamepads *pads);

/* Updates the current player's next map, stars and streak. */
void rt_splash_show(RtSplash *splash);
