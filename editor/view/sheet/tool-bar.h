/* A button and a menu item for each tool. Both use the action "win.tool". The mirrors
 * have buttons too. */
#pragma once

#include <gtk/gtk.h>

void rt_tool_bar_fill(GtkContainer *tools, GtkContainer *mirrors);
void rt_tool_menu_fill(GMenu *menu);
