/* An RtKey is a key press or release, in a form that does not depend on the keyboard layout. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    /* Letters are Latin and lower case. Keypad arrows, Enter and so on become the main keys. */
    guint keyval;
    guint place;               /* the physical key, as rt_keys_place_of(); 0 for a gamepad */
    GdkModifierType modifiers; /* only Shift, Ctrl, Alt and Super */
    gboolean repeat;
    gboolean released;
    gboolean plain; /* not a modifier key, and pressed without Ctrl, Alt or Super */
} RtKey;

RtKey rt_keys_read(GtkWindow *window, const GdkEventKey *event);

/* Returns a keyval that identifies a physical key, whatever the modifiers and the active layout. It
 * is what the key types on its own in the first layout, with letters made Latin. */
guint rt_keys_place_of(GdkKeymap *keymap, guint keycode);
