/* Sections of maps as headings and rows of tiles, with a cursor that the arrow keys move.
 *
 * Signals:
 *   "moved"                       the cursor is on another map, or on none
 *   "activated"                   the cursor's map is to be played
 *   "menu"                        its menu is wanted
 *   "export"                      the cursor's section is to be exported
 *   "section-menu" (GtkWidget *anchor) */
#pragma once

#include "model/catalogue/catalogue.h"
#include "model/players/star-table.h"

#include <gtk/gtk.h>

#define RT_TYPE_TILE_GRID (rt_tile_grid_get_type())
G_DECLARE_FINAL_TYPE(RtTileGrid, rt_tile_grid, RT, TILE_GRID, GtkScrolledWindow)

RtTileGrid *rt_tile_grid_new(const RtStore *store, const char *player);

/* Of RtSection, none empty. The cursor stays on its map, or else near its place. */
void rt_tile_grid_show(RtTileGrid *grid, GPtrArray *sections);

/* Puts each section's stars in its heading. */
void rt_tile_grid_show_stars(RtTileGrid *grid, RtStarTable *stars);

/* Puts the cursor on the map of that name, or on the first of that folder, if there is one;
 * and scrolls to the cursor. */
void rt_tile_grid_go_to(RtTileGrid *grid, const char *name);
void rt_tile_grid_go_to_section(RtTileGrid *grid, guint section);
void rt_tile_grid_grab_focus(RtTileGrid *grid);

/* The cursor's. Each is NULL if the grid is empty. */
const RtMapEntry *rt_tile_grid_get_entry(RtTileGrid *grid);
const RtSection *rt_tile_grid_get_section(RtTileGrid *grid);
GtkWidget *rt_tile_grid_get_tile(RtTileGrid *grid);
