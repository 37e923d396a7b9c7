/* The menu that a gamepad opens. It lists the buttons and dropdowns that the window shows, and then
 * the menus of the menu bar, so that a pad can do whatever the mouse can. */
#pragma once

#include <gtk/gtk.h>

void rt_pad_menu_open(GtkWindow *window);
