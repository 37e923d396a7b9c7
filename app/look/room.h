/* Holds all of a main window, and suits it to the window's size: a large window is zoomed, and a
 * low one has the style class "snug". */
#pragma once

#include <gtk/gtk.h>

#define RT_TYPE_ROOM (rt_room_get_type())
G_DECLARE_FINAL_TYPE(RtRoom, rt_room, RT, ROOM, GtkBin)

/* The window's child must be a room, and its default size be set. It is zoomed by as much as it
 * exceeds `width` and `height`, which are for a font of the usual size. */
void rt_room_follow(GtkWindow *window, int width, int height);
