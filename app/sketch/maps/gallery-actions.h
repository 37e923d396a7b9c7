/* The "gallery" actions and their menus. Most act on the map or section under the grid's cursor. */
#pragma once

#include "model/sketch/sketch-game.h"
#include "shell/notices.h"
#include "sketch/maps/tile-grid.h"

#define RT_TYPE_GALLERY_ACTIONS (rt_gallery_actions_get_type())
G_DECLARE_FINAL_TYPE(RtGalleryActions, rt_gallery_actions, RT, GALLERY_ACTIONS, GSimpleActionGroup)

/* The caller owns the result, which borrows the arguments. Playing a map closes the gallery. */
RtGalleryActions *rt_gallery_actions_new(RtSketchGame *game, RtTileGrid *grid, RtNotices *notices);

/* Enables the actions that are possible now, and disables the others. */
void rt_gallery_actions_update(RtGalleryActions *actions);

/* Adds files to the library. A link or a single image is played instead. */
void rt_gallery_actions_add(RtGalleryActions *actions, const char *const *locations);

/* Returns the menu that has this id in gallery-menus.ui. `actions` owns it. */
GMenuModel *rt_gallery_actions_get_menu(RtGalleryActions *actions, const char *id);
