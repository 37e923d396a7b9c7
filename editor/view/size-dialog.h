/* Asks for the sheet's size. */
#pragma once

#include "editor/model/editing.h"

#include <gtk/gtk.h>

#define RT_TYPE_SIZE_DIALOG (rt_size_dialog_get_type())
G_DECLARE_FINAL_TYPE(RtSizeDialog, rt_size_dialog, RT, SIZE_DIALOG, GtkDialog)

/* Asks, waits, and resizes the sheet. */
void rt_size_dialog_run(GtkWindow *parent, RtEditing *editing);
