/* Reads key presses as the games mean them, on any layout. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    /* Letters are Latin and in lower case. A key with a twin, as on the keypad, is that twin. */
    guint keyval;
    GdkModifierType modifiers; /* of Shift, Ctrl, Alt and Super */
    gboolean repeat;
    gboolean plain; /* no modifier key itself, and without Ctrl, Alt or Super */
} RtKey;

RtKey rt_keys_read(GtkWindow *window, const GdkEventKey *event);
