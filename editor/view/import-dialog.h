/* Turns an image into cells, with a preview that follows every setting. */
#pragma once

#include "model/map/grid.h"

#include <gtk/gtk.h>

#define RT_TYPE_IMPORT_DIALOG (rt_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(RtImportDialog, rt_import_dialog, RT, IMPORT_DIALOG, GtkDialog)

/* Asks, and waits. Returns a new grid, or NULL if cancelled. */
RtGrid *rt_import_dialog_run(GtkWindow *parent, GdkPixbuf *image);
