/* The gallery is the dialog in which the player searches, plays and organises all the maps. */
#pragma once

#include "model/sketch/sketch-game.h"

#include <gtk/gtk.h>

#define RT_TYPE_GALLERY (rt_gallery_get_type())
G_DECLARE_FINAL_TYPE(RtGallery, rt_gallery, RT, GALLERY, GtkDialog)

/* The gallery opens with the game's map selected, and destroys itself when it is closed. */
RtGallery *rt_gallery_new(RtSketchGame *game);
