/* The game's window: both panels, and who gets the keys. */
#pragma once

#include "model/game/craps-table.h"
#include "model/run/alarm.h"

#include <gtk/gtk.h>

#define RT_TYPE_WINDOW (rt_window_get_type())
G_DECLARE_FINAL_TYPE(RtWindow, rt_window, RT, WINDOW, GtkApplicationWindow)

RtWindow *rt_window_new(GtkApplication *application, RtCrapsTable *table, RtClock clock);

/* Activates an action of the Sketch menu. */
void rt_window_sketch(RtWindow *window, const char *action);
void rt_window_play_file(RtWindow *window, const char *path);

/* Saves all there is to save, and waits. Returns new text on what could not be saved, or NULL. */
char *rt_window_flush(RtWindow *window);
