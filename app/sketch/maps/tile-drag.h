/* Lets one of the player's maps be dragged onto another in the same folder. */
#pragma once

#include <gtk/gtk.h>

typedef void (*RtTileDropFunc)(gpointer data, const char *name, const char *target);

/* Makes a tile's button both a source and a target. `name` is that of its map, and is copied. Near
 * its top or bottom edge, a drag scrolls the scrolled window that holds the button. */
void rt_tile_drag_add(GtkWidget *button, const char *name, RtTileDropFunc dropped, gpointer data);
