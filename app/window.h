/* The game's window: both panels, and who gets the keys. */
#pragma once

#include "model/game/craps-table.h"
#include "model/game/sketch-game.h"

#include <gtk/gtk.h>

#define RT_TYPE_WINDOW (rt_window_get_type())
G_DECLARE_FINAL_TYPE(RtWindow, rt_window, RT, WINDOW, GtkApplicationWindow)

/* The sketch game must outlive the window. */
RtWindow *rt_window_new(GtkApplication *application, RtCrapsTable *table, RtSketchGame *game);

/* Saves all there is to save, and waits. Returns new text on what could not be saved, or NULL. */
char *rt_window_flush(RtWindow *window);
