/* Finds gamepads, and feeds each one's events to an RtPad. */
#pragma once

#include "input/pad.h"

typedef struct RtPadMonitor RtPadMonitor;

/* The pad that the first returns is the caller's, and is borrowed until the second. */
typedef RtPad *(*RtPluggedFunc)(gpointer data, const char *name);
typedef void (*RtUnpluggedFunc)(gpointer data, RtPad *pad);

/* NULL in a build without gamepads. */
RtPadMonitor *rt_pad_monitor_new(RtPluggedFunc plugged, RtUnpluggedFunc unplugged, gpointer data);
void rt_pad_monitor_free(RtPadMonitor *monitor);
