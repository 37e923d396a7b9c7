/* One gamepad's buttons, hat and stick, read as keys. Its directions are the arrow keys. */
#pragma once

#include "input/keys.h"

/* Stand-ins for keyvals, named as on an Xbox pad. */
enum {
    RT_PAD_A = 0x20000000, /* the lowest of the four */
    RT_PAD_B,
    RT_PAD_X,
    RT_PAD_Y,
    RT_PAD_LEFT_SHOULDER,
    RT_PAD_RIGHT_SHOULDER,
    RT_PAD_SELECT,
    RT_PAD_START,
};

typedef void (*RtPadFunc)(gpointer data, const RtKey *key);

/* Set the first two, and zero the rest. */
typedef struct {
    RtPadFunc tell;
    gpointer data;
    guint held[4]; /* for each RtMove, a bit for each part of the pad that points that way */
} RtPad;

/* The codes are Linux's, such as BTN_SOUTH and ABS_X. An axis goes from -1 to 1. */
void rt_pad_button(RtPad *pad, guint code, gboolean down);
void rt_pad_axis(RtPad *pad, guint code, double value);

/* Lets go of every direction that is held. */
void rt_pad_release_all(RtPad *pad);

/* Presses the key that stands for a pad's key in a dialog, if there is one. */
void rt_pad_type_into(GtkWidget *widget, const RtKey *key);
