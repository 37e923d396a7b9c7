/* The records: the list of the map on screen, the players by stars, and the all-time top ten. */
#pragma once

#include "model/sketch/sketch-game.h"

#include <gtk/gtk.h>

#define RT_TYPE_RECORDS_DIALOG (rt_records_dialog_get_type())
G_DECLARE_FINAL_TYPE(RtRecordsDialog, rt_records_dialog, RT, RECORDS_DIALOG, GtkDialog)

/* It destroys itself when it is closed, or has set the game to replay a record. */
RtRecordsDialog *rt_records_dialog_new(RtSketchGame *game);
