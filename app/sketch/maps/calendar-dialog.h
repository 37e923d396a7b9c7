/* The daily maps: a calendar, and each player's result and streak. */
#pragma once

#include "model/sketch/sketch-game.h"

#include <gtk/gtk.h>

#define RT_TYPE_CALENDAR_DIALOG (rt_calendar_dialog_get_type())
G_DECLARE_FINAL_TYPE(RtCalendarDialog, rt_calendar_dialog, RT, CALENDAR_DIALOG, GtkDialog)

/* With GTK_RESPONSE_OK, it has had the game play the day that is chosen. */
RtCalendarDialog *rt_calendar_dialog_new(RtSketchGame *game);
