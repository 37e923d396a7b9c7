/* What goes under the board while the card shows: who won a challenge, the streak, the end of a
 * chapter, and the offer of a slower speed. It hides itself when it has nothing to say. */
#pragma once

#include "model/sketch/sketch-game.h"

#include <gtk/gtk.h>

#define RT_TYPE_AFTERWORD (rt_afterword_get_type())
G_DECLARE_FINAL_TYPE(RtAfterword, rt_afterword, RT, AFTERWORD, GtkBox)

/* The game must outlive it. */
RtAfterword *rt_afterword_new(RtSketchGame *game);

/* To be called for each state that the game enters. */
void rt_afterword_show(RtAfterword *afterword);

/* For a screen reader; it may be empty. */
const char *rt_afterword_get_words(RtAfterword *afterword);
