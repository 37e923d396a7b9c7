/* The game's main window, which holds the menus and the panels and dispatches key presses. */
#pragma once

#include "model/sketch/race.h"
#include "model/tables/casino-table.h"

#include <gtk/gtk.h>

#define RT_TYPE_WINDOW (rt_window_get_type())
G_DECLARE_FINAL_TYPE(RtWindow, rt_window, RT, WINDOW, GtkApplicationWindow)

/* `casino` and `race`, and the games that they are built on, must outlive the window. */
RtWindow *rt_window_new(GtkApplication *application, RtCasinoTable *casino, RtRace *race);

/* Saves what only the window knows: its size, and a handle that is typed but not yet confirmed. */
void rt_window_prepare_to_quit(RtWindow *window);

/* Plays or adds the maps at a NULL-terminated list of paths or names; see rt_opening_open(). */
void rt_window_open(RtWindow *window, const char *const *locations);
