/* The messages that the gamepad reader sends to the game through a pipe, each in a single write. */
#pragma once

#include <glib.h>

#define RT_PAD_READER "rolltrace-gamepads"

typedef enum {
    RT_PAD_PLUGGED,
    RT_PAD_ALL_LISTED, /* every pad that was there at the start has been sent as RT_PAD_PLUGGED */
    RT_PAD_UNPLUGGED,
    RT_PAD_BUTTON,
    RT_PAD_AXIS,
} RtPadMessageKind;

typedef struct {
    RtPadMessageKind kind;
    guint pad;      /* a number that the reader gives each pad, from 1 */
    guint code;     /* a Linux input code, such as BTN_SOUTH or ABS_X */
    double value;   /* 0 or 1 for a button, and -1 to 1 for an axis */
    char name[128]; /* set for RT_PAD_PLUGGED */
} RtPadMessage;
