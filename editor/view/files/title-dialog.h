/* Asks for the title and the collection under which a map is to be in the gallery.
 *
 * Signal: "named" (const char *path), for an answer that will do. It then destroys itself. */
#pragma once

#include "editor/model/document/open-file.h"

#include <gtk/gtk.h>

#define RT_TYPE_TITLE_DIALOG (rt_title_dialog_get_type())
G_DECLARE_FINAL_TYPE(RtTitleDialog, rt_title_dialog, RT, TITLE_DIALOG, GtkDialog)

/* The file must outlive it. */
RtTitleDialog *rt_title_dialog_new(RtOpenFile *file);
