/* Tells auto-repeat from a fresh press, which GDK does not. */
#pragma once

#include <gtk/gtk.h>

/* From now on every key event is seen before GTK has it, whichever window or menu it is for. */
void rt_key_events_watch(void);

/* Whether the press being handled comes of a key that is held down. */
gboolean rt_key_events_is_repeat(const GdkEventKey *press);
