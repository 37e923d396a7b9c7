/* A dialog with a calendar of the daily maps, and each player's result and streak. */
#pragma once

#include "model/sketch/sketch-game.h"

#include <gtk/gtk.h>

#define RT_TYPE_CALENDAR_DIALOG (rt_calendar_dialog_get_type())
G_DECLARE_FINAL_TYPE(RtCalendarDialog, rt_calendar_dialog, RT, CALENDAR_DIALOG, GtkDialog)

/* On GTK_RESPONSE_OK, the dialog starts the game on the chosen day's map. */
RtCalendarDialog *rt_calendar_dialog_new(RtSketchGame *game);
