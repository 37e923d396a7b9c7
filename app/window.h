/* The game's window: its menus and panels, and who gets the keys. */
#pragma once

#include "model/sketch/race.h"
#include "model/tables/casino-table.h"

#include <gtk/gtk.h>

#define RT_TYPE_WINDOW (rt_window_get_type())
G_DECLARE_FINAL_TYPE(RtWindow, rt_window, RT, WINDOW, GtkApplicationWindow)

/* The casino table and the race, and with them the games that they build on, must outlive the
 * window. */
RtWindow *rt_window_new(GtkApplication *application, RtCasinoTable *casino, RtRace *race);

/* Hands the store what only the window knows: its size, and a handle that has been typed. */
void rt_window_prepare_to_quit(RtWindow *window);

/* As rt_opening_open(). */
void rt_window_open(RtWindow *window, const char *const *places);
