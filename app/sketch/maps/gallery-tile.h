/* A tile shows one map in the gallery: its picture, title, rating, par and a player's stars.
 *
 * Signal: "menu", for a right-click or a click on the corner button. */
#pragma once

#include "model/catalogue/open-map.h"

#include <gtk/gtk.h>

#define RT_TYPE_GALLERY_TILE (rt_gallery_tile_get_type())
G_DECLARE_FINAL_TYPE(RtGalleryTile, rt_gallery_tile, RT, GALLERY_TILE, GtkOverlay)

/* `store` and `player` must outlive the tile. The map is read and solved off the main thread. */
RtGalleryTile *rt_gallery_tile_new(const RtStore *store, const RtMapEntry *entry,
                                   const char *player);

/* Reads the map again. The tile shows the old map until that has finished. */
void rt_gallery_tile_reload(RtGalleryTile *tile);

/* Returns the button that takes the focus and is clicked to play the map. */
GtkWidget *rt_gallery_tile_get_button(RtGalleryTile *tile);
