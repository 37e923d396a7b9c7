/* A dialog that asks for the sheet's size. */
#pragma once

#include "editor/model/tools/editing.h"

#include <gtk/gtk.h>

#define RT_TYPE_SIZE_DIALOG (rt_size_dialog_get_type())
G_DECLARE_FINAL_TYPE(RtSizeDialog, rt_size_dialog, RT, SIZE_DIALOG, GtkDialog)

/* The dialog resizes the sheet when it is accepted. `editing` must outlive it. */
RtSizeDialog *rt_size_dialog_new(RtEditing *editing);
