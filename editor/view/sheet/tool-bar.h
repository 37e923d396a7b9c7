/* Creates a button and a menu item for each tool, using "win.tool", and the two mirror buttons. */
#pragma once

#include <gtk/gtk.h>

void rt_tool_bar_fill(GtkContainer *tools, GtkContainer *mirrors);
void rt_tool_menu_fill(GMenu *menu);
