/* Reads key presses as the games mean them, on any layout. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    /* Letters are Latin and in lower case. A key with a twin, as on the keypad, is that twin. */
    guint keyval;
    guint place;               /* as rt_keys_place_of(); 0 for a gamepad's */
    GdkModifierType modifiers; /* of Shift, Ctrl, Alt and Super */
    gboolean repeat;
    gboolean released;
    gboolean plain; /* no modifier key itself, and without Ctrl, Alt or Super */
} RtKey;

RtKey rt_keys_read(GtkWindow *window, const GdkEventKey *event);

/* The keyval that names a key itself, whatever the modifiers and the layout in use: what it gives
 * alone in the first layout, with letters made Latin. */
guint rt_keys_place_of(GdkKeymap *keymap, guint keycode);
