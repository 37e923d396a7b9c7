/* The gallery's grid of headings and map tiles, with a cursor that the arrow keys move.
 *
 * Signals:
 *   "moved"                       the cursor is on another map, or on none
 *   "activated"                   the cursor's map is to be played
 *   "dropped" (const char *name, const char *target)  a map was dragged onto another
 *   "menu"                        the menu for the cursor's map is to be shown
 *   "export"                      the cursor's section is to be exported
 *   "section-menu" (GtkWidget *anchor)  the section's menu is to be shown at `anchor` */
#pragma once

#include "model/catalogue/catalogue.h"
#include "model/players/star-table.h"

#include <gtk/gtk.h>

#define RT_TYPE_TILE_GRID (rt_tile_grid_get_type())
G_DECLARE_FINAL_TYPE(RtTileGrid, rt_tile_grid, RT, TILE_GRID, GtkScrolledWindow)

RtTileGrid *rt_tile_grid_new(const RtStore *store, const char *player);

/* Keeps a reference to `sections`, an array of RtSection of which none may be empty. The cursor
 * stays on its map or, if that has gone, near its old position. */
void rt_tile_grid_show(RtTileGrid *grid, GPtrArray *sections);

/* Shows each section's stars in its heading. The grid borrows `stars` until the next call. */
void rt_tile_grid_show_stars(RtTileGrid *grid, RtStarTable *stars);

/* Moves the cursor to the map called `name`, or to the first map in the folder called `name`, if
 * there is one. Then it scrolls to the cursor. */
void rt_tile_grid_go_to(RtTileGrid *grid, const char *name);
void rt_tile_grid_go_to_section(RtTileGrid *grid, guint section);
void rt_tile_grid_grab_focus(RtTileGrid *grid);

/* These return what is under the cursor, or NULL if the grid is empty. The grid owns each. */
const RtMapEntry *rt_tile_grid_get_entry(RtTileGrid *grid);
const RtSection *rt_tile_grid_get_section(RtTileGrid *grid);
GtkWidget *rt_tile_grid_get_tile(RtTileGrid *grid);
