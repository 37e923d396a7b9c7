/* A dialog that shows an image beside the map made from it, updated as the settings change.
 *
 * Signal: "imported" (RtImport *import, gboolean clear_first, gboolean keep_picture), when the
 * dialog is accepted. The dialog then destroys itself. */
#pragma once

#include "editor/model/image/import.h"

#include <gtk/gtk.h>

#define RT_TYPE_IMPORT_DIALOG (rt_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(RtImportDialog, rt_import_dialog, RT, IMPORT_DIALOG, GtkDialog)

/* Keeps a reference to `import`, which must be loaded. `has_cells` offers to clear the sheet. */
RtImportDialog *rt_import_dialog_new(RtImport *import, gboolean has_cells);
