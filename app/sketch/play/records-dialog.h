/* The Records dialog: the best runs on this map, the players by stars, and the all-time top ten. */
#pragma once

#include "model/sketch/sketch-game.h"

#include <gtk/gtk.h>

#define RT_TYPE_RECORDS_DIALOG (rt_records_dialog_get_type())
G_DECLARE_FINAL_TYPE(RtRecordsDialog, rt_records_dialog, RT, RECORDS_DIALOG, GtkDialog)

/* The dialog destroys itself when it is closed, or when it starts the replay of a record. */
RtRecordsDialog *rt_records_dialog_new(RtSketchGame *game);
