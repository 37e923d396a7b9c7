/* Adds, renames, resets and removes players, and changes their handles. */
#pragma once

#include "model/tables/classic-table.h"

#include <gtk/gtk.h>

#define RT_TYPE_PLAYERS_DIALOG (rt_players_dialog_get_type())
G_DECLARE_FINAL_TYPE(RtPlayersDialog, rt_players_dialog, RT, PLAYERS_DIALOG, GtkDialog)

/* Closing only hides the dialog, so that undo still works later. `table` must outlive it. */
RtPlayersDialog *rt_players_dialog_new(RtClassicTable *table);
