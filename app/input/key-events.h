/* Detects auto-repeat, which GDK does not, and realizes the focused widget before it gets a key. */
#pragma once

#include <gtk/gtk.h>

/* Starts watching every key event before GTK gets it, whichever window or menu it is for. */
void rt_key_events_watch(void);

/* Whether the press being handled is an auto-repeat of a key that is held down. */
gboolean rt_key_events_is_repeat(const GdkEventKey *press);
