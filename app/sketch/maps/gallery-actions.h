/* The "gallery" actions, and their menus. Most work on the map or the section under the cursor. */
#pragma once

#include "model/sketch/sketch-game.h"
#include "shell/notices.h"
#include "sketch/maps/tile-grid.h"

#define RT_TYPE_GALLERY_ACTIONS (rt_gallery_actions_get_type())
G_DECLARE_FINAL_TYPE(RtGalleryActions, rt_gallery_actions, RT, GALLERY_ACTIONS, GSimpleActionGroup)

/* Playing a map closes the grid's window. */
RtGalleryActions *rt_gallery_actions_new(RtSketchGame *game, RtTileGrid *grid, RtNotices *notices);

/* Enables those that can be done now. */
void rt_gallery_actions_update(RtGalleryActions *actions);

/* Adds files to the library, or plays a link. */
void rt_gallery_actions_add(RtGalleryActions *actions, const char *const *places);

/* By its id in gallery-menus.ui. It is owned by the actions. */
GMenuModel *rt_gallery_actions_get_menu(RtGalleryActions *actions, const char *id);
