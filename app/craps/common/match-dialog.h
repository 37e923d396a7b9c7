/* A dialog that asks for a match's players, length and table, and starts the match. Handlers see
 * the response GTK_RESPONSE_OK only if the match has started. */
#pragma once

#include "model/tables/casino-table.h"

#include <gtk/gtk.h>

#define RT_TYPE_MATCH_DIALOG (rt_match_dialog_get_type())
G_DECLARE_FINAL_TYPE(RtMatchDialog, rt_match_dialog, RT, MATCH_DIALOG, GtkDialog)

/* `table` is selected at first. `casino` must outlive the dialog. */
RtMatchDialog *rt_match_dialog_new(RtCasinoTable *casino, RtTableKind table);
