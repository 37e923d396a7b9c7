/* What the board shows before a run: the game's name, the Home Map, and the ways in. */
#pragma once

#include "model/sketch/sketch-game.h"

#include <gtk/gtk.h>

#define RT_TYPE_SPLASH (rt_splash_get_type())
G_DECLARE_FINAL_TYPE(RtSplash, rt_splash, RT, SPLASH, GtkBox)

/* The game must outlive it. */
RtSplash *rt_splash_new(RtSketchGame *game);

/* Shows the player's last map and streak as they are now. */
void rt_splash_show(RtSplash *splash);
