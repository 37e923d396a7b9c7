/* The Controls dialog lets the racers choose their keys, and explains the mouse and gamepads. */
#pragma once

#include "input/gamepads.h"

#define RT_TYPE_CONTROLS_DIALOG (rt_controls_dialog_get_type())
G_DECLARE_FINAL_TYPE(RtControlsDialog, rt_controls_dialog, RT, CONTROLS_DIALOG, GtkDialog)

/* The dialog saves each key as soon as it is chosen. Both arguments must outlive it. */
RtControlsDialog *rt_controls_dialog_new(RtSyncedFile *preferences, RtGamepads *pads);
