/* Chooses the colours and the GTK theme from the desktop's settings and the user's preferences. */
#pragma once

#include "look/palette.h"
#include "model/store/synced-file.h"

/* Styles every window, and adds the actions "app.theme" and "app.look". */
void rt_theme_install(GtkApplication *application, RtSyncedFile *preferences);

RtLook rt_theme_look(void);

/* Whether the desktop wants animations. */
gboolean rt_theme_animates(void);
