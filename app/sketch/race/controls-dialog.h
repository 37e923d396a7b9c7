/* Lets the racers choose their keys, and tells how the mouse and gamepads play. */
#pragma once

#include "input/gamepads.h"

#define RT_TYPE_CONTROLS_DIALOG (rt_controls_dialog_get_type())
G_DECLARE_FINAL_TYPE(RtControlsDialog, rt_controls_dialog, RT, CONTROLS_DIALOG, GtkDialog)

/* Each choice is saved as it is made. */
RtControlsDialog *rt_controls_dialog_new(RtSyncedFile *preferences, RtGamepads *pads);
