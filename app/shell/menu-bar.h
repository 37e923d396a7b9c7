/* A menu bar that builds each menu when it first opens. */
#pragma once

#include "input/bindings.h"

/* Adds the bar at the top of `box`. Each item of `model` must be a submenu, and every menu in it
 * must be a GMenu. Each menu item shows the key that is bound to its command in `scopes`. */
void rt_menu_bar_add(GtkBox *box, GMenuModel *model, RtScope scopes);

/* Makes the items of any other menu show their keys in the same way. */
void rt_menu_name_keys(GMenu *menu, RtScope scopes);
