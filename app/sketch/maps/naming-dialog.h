/* Asks for a new title, or for a collection to move a map to. It has the library do that, and
 * stays open with the reason if it is refused. */
#pragma once

#include "model/sketch/library.h"

#include <gtk/gtk.h>

#define RT_TYPE_NAMING_DIALOG (rt_naming_dialog_get_type())
G_DECLARE_FINAL_TYPE(RtNamingDialog, rt_naming_dialog, RT, NAMING_DIALOG, GtkDialog)

/* For a map or a collection, by its name. */
RtNamingDialog *rt_naming_dialog_new_rename(RtLibrary *library, const char *name,
                                            const char *title);
RtNamingDialog *rt_naming_dialog_new_move(RtLibrary *library, const char *data_folder,
                                          const RtMapEntry *entry);
