/* A menu bar whose menus are built after the window's first paint. */
#pragma once

#include <gtk/gtk.h>

/* Puts it at the top of `box`. Each item of the model must be a submenu. */
void rt_menu_bar_add(GtkBox *box, GMenuModel *model);
