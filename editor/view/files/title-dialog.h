/* A dialog that asks for the title and collection under which the gallery will list a map.
 *
 * Signal: "named" (const char *path), when the answer is valid. The dialog then destroys itself. */
#pragma once

#include "editor/model/document/open-file.h"
#include "model/store/synced-file.h"

#include <gtk/gtk.h>

#define RT_TYPE_TITLE_DIALOG (rt_title_dialog_get_type())
G_DECLARE_FINAL_TYPE(RtTitleDialog, rt_title_dialog, RT, TITLE_DIALOG, GtkDialog)

/* The file must outlive the dialog. */
RtTitleDialog *rt_title_dialog_new(RtOpenFile *file, RtSyncedFile *preferences);
