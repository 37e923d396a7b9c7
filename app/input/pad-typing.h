/* Lets a gamepad work GTK's dialogs, menus and dropdowns, which know only keys. */
#pragma once

#include "input/keys.h"

/* Puts a press and a release of the key, or of a gamepad button, in the queue of events. */
void rt_pad_typing_type(GtkWidget *widget, guint keyval);

/* Does what the button means in `grab`, which is the dialog or menu that has the keyboard. */
void rt_pad_typing_send(GtkWidget *grab, const RtKey *key);
