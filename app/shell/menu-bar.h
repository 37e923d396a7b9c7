/* A menu bar whose menus are built as they first open. */
#pragma once

#include "input/bindings.h"

/* Puts it at the top of `box`. Each item of the model must be a submenu, and all must be
 * GMenus. An item shows the key that its command has in `scopes`. */
void rt_menu_bar_add(GtkBox *box, GMenuModel *model, RtScope scopes);

/* Makes the items of any menu show their keys. */
void rt_menu_name_keys(GMenu *menu, RtScope scopes);
