/* Finds gamepads, and feeds each one's events to an RtPad. */
#pragma once

#include "input/pad.h"

typedef struct RtPadMonitor RtPadMonitor;

/* The caller owns the RtPad that `plugged` returns. The monitor borrows it until `unplugged`. */
typedef RtPad *(*RtPluggedFunc)(gpointer data, const char *name);
typedef void (*RtUnpluggedFunc)(gpointer data, RtPad *pad);

/* Returns NULL in a build without gamepad support. */
RtPadMonitor *rt_pad_monitor_new(RtPluggedFunc plugged, RtUnpluggedFunc unplugged, gpointer data);
void rt_pad_monitor_free(RtPadMonitor *monitor);
