/* Turns an image into cells, with a preview that follows every setting.
 *
 * Signal: "imported" (const RtGrid *cells), when it is accepted. */
#pragma once

#include "model/map/grid.h"

#include <gtk/gtk.h>

#define RT_TYPE_IMPORT_DIALOG (rt_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(RtImportDialog, rt_import_dialog, RT, IMPORT_DIALOG, GtkDialog)

RtImportDialog *rt_import_dialog_new(GdkPixbuf *image);
