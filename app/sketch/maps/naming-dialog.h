/* A dialog that renames a map or a collection, or moves a map to a collection. If the library
 * refuses, the dialog stays open and shows why. Otherwise it destroys itself. */
#pragma once

#include "model/sketch/library.h"

#include <gtk/gtk.h>

#define RT_TYPE_NAMING_DIALOG (rt_naming_dialog_get_type())
G_DECLARE_FINAL_TYPE(RtNamingDialog, rt_naming_dialog, RT, NAMING_DIALOG, GtkDialog)

/* `name` identifies the map or collection to rename, and `title` is its present title. */
RtNamingDialog *rt_naming_dialog_new_rename(RtLibrary *library, const char *name,
                                            const char *title);
RtNamingDialog *rt_naming_dialog_new_move(RtLibrary *library, const RtMapEntry *entry);
