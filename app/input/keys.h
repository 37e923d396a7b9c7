/* Reads key presses as the games mean them, on any layout. */
#pragma once

#include "model/map/grid.h"

#include <gtk/gtk.h>

typedef enum {
    RT_KEY_OTHER,
    RT_KEY_ARROW,
    RT_KEY_LETTER,
    RT_KEY_SPACE,
    RT_KEY_ENTER,
    RT_KEY_ESCAPE,
    RT_KEY_ERASE
} RtKeyKind;

typedef struct {
    RtKeyKind kind;
    RtMove move; /* of an arrow */
    char letter; /* 'a' to 'z' for a letter, else 0 */
    gboolean repeat;
    gboolean shift;
    gboolean plain; /* no modifier key itself, and without Ctrl, Alt or Super */
} RtKey;

RtKey rt_keys_read(GtkWindow *window, const GdkEventKey *event);
