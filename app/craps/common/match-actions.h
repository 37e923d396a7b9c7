/* The actions that start and end a match. */
#pragma once

#include "model/tables/casino-table.h"

#include <gtk/gtk.h>

/* Adds the action group "match" to the window. The window must have the action "casino", whose
 * state says which table is shown. `casino` must outlive the window. */
void rt_match_actions_add(GtkApplicationWindow *window, RtCasinoTable *casino);
