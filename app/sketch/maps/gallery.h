/* The library of maps: every section of the catalogue, to search, play and tend. */
#pragma once

#include "model/sketch/sketch-game.h"

#include <gtk/gtk.h>

#define RT_TYPE_GALLERY (rt_gallery_get_type())
G_DECLARE_FINAL_TYPE(RtGallery, rt_gallery, RT, GALLERY, GtkDialog)

/* It opens at the game's map, and destroys itself when it is closed. */
RtGallery *rt_gallery_new(RtSketchGame *game);
