/* Shows an image beside the map that it makes, and follows every setting.
 *
 * Signal: "imported" (const RtPattern *pattern, gboolean alone), when it is accepted. It then
 * destroys itself. */
#pragma once

#include "editor/model/image/import.h"

#include <gtk/gtk.h>

#define RT_TYPE_IMPORT_DIALOG (rt_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(RtImportDialog, rt_import_dialog, RT, IMPORT_DIALOG, GtkDialog)

/* The import must be loaded. With `drawn`, it offers to clear the sheet first. */
RtImportDialog *rt_import_dialog_new(RtImport *import, gboolean drawn);
