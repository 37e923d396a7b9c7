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

/* The keys of the racer on the left are those where a US keyboard has W, A, S, D and E; or I, J, K,
 * L and O if a layout has Q among the first. This gives such a key as the first five, whatever is
 * printed on it, and takes those letters from all other keys. */
RtKey rt_keys_read_for_race(GtkWindow *window, const GdkEventKey *event);

/* New text: what is printed on the keys that stand for `letters`, of "wasde". */
char *rt_keys_name_race_keys(GtkWidget *widget, const char *letters);
