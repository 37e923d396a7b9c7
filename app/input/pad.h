/* Turns one gamepad's buttons, D-pad and stick into keys. Directions become the arrow keys. */
#pragma once

#include "input/keys.h"

/* Made-up keyvals for the buttons, named as on an Xbox pad. */
enum {
    RT_PAD_A = 0x20000000, /* the bottom one of the four face buttons */
    RT_PAD_B,
    RT_PAD_X,
    RT_PAD_Y,
    RT_PAD_LEFT_SHOULDER,
    RT_PAD_RIGHT_SHOULDER,
    RT_PAD_SELECT,
    RT_PAD_START,
};

typedef void (*RtPadFunc)(gpointer data, const RtKey *key);

/* One gamepad's state. Set the first two fields, and zero the rest. */
typedef struct {
    RtPadFunc tell;
    gpointer data;
    guint held[4]; /* for each RtMove, one bit each for the D-pad and the stick pointing that way */
} RtPad;

/* The codes are Linux's, such as BTN_SOUTH and ABS_X. An axis goes from -1 to 1. */
void rt_pad_button(RtPad *pad, guint code, gboolean down);
void rt_pad_axis(RtPad *pad, guint code, double value);

/* Releases every direction that is held. */
void rt_pad_release_all(RtPad *pad);
